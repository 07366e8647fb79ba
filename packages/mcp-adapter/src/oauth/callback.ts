import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { isLoopback } from "@toolshape/schema-ast/internal";
import { newId } from "@toolshape/store";
import type { OAuthConfig } from "../config/server-config.ts";

const PAGE_HEADERS = { "content-type": "text/plain; charset=utf-8", "cache-control": "no-store", connection: "close" };

/** Where the browser comes back to, with the outcome of a sign-in. */
export interface Callback {
  redirectUri: string;
  state: string;
  /** The parameters of the first redirect that has the right `state`. */
  redirect: Promise<URLSearchParams>;
  /** Takes the redirect's address from a browser that could not reach this machine. @throws if it is another one. */
  paste(address: string): void;
  close(): void;
}

export async function listenForCallback({ redirectUri, callbackPort }: OAuthConfig = {}): Promise<Callback> {
  // A fixed port means a client that was registered by hand, and other MCP clients have those use `localhost`.
  const address = new URL(redirectUri ?? `http://${callbackPort ? "localhost" : "127.0.0.1"}/callback`);
  const isLocal = address.protocol === "http:" && isLoopback(address.hostname);
  const state = newId();
  let finish = (_: URLSearchParams): void => {};
  const redirect = new Promise<URLSearchParams>((resolve) => {
    finish = resolve;
  });

  function paste(address: string): void {
    const parameters = new URLSearchParams(/\?([^#\s"'>]*)/.exec(address)?.[1]);
    if (!parameters.has("code") && !parameters.has("error")) {
      throw new Error("That is not the address that the browser was sent back to: it has no `code`.");
    }
    if (parameters.get("state") !== state) {
      throw new Error("That address belongs to another sign-in: its `state` is not the one that was sent.");
    }
    finish(parameters);
  }

  const server = createServer(({ url = "" }, response) => {
    if (url.split("?")[0] !== address.pathname) return void response.writeHead(404, PAGE_HEADERS).end();
    try {
      paste(url);
      response.writeHead(200, PAGE_HEADERS).end("You can close this page. The terminal shows how the sign-in ended.\n");
    } catch (error) {
      // Any page can send a browser here, so a wrong request does not end the wait for the right one.
      response.writeHead(400, PAGE_HEADERS).end(`${(error as Error).message}\n`);
    }
  });
  const callback = { state, redirect, paste, close: () => server.close().closeAllConnections() };
  // Another address reaches this machine through a tunnel to `callbackPort`, or else by being pasted.
  if (redirectUri && !isLocal && !callbackPort) return { ...callback, redirectUri };

  const fixedPort = isLocal ? Number(address.port) : 0;
  const host = isLocal && address.hostname !== "localhost" ? address.hostname.replace(/[[\]]/g, "") : "127.0.0.1";
  await once(server.listen(fixedPort || (callbackPort ?? 0), host), "listening");
  // Issuers compare the address as text, but let a client on loopback choose the port (RFC 8252 7.3).
  if (redirectUri && (fixedPort || !isLocal)) return { ...callback, redirectUri };
  const { port } = server.address() as AddressInfo;
  return {
    ...callback,
    redirectUri: (redirectUri ?? address.href).replace(/\/\/[^/?]+/, `//${address.hostname}:${port}`),
  };
}
