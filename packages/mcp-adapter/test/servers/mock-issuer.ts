// A mock of an authorization server and its MCP server, for what only hosted providers do. It follows their documents
// and users' reports, not recorded traffic. Every `fetch` is sent to it on loopback, whatever host it names.
import { text } from "node:stream/consumers";
import { memoryStore } from "@toolshape/store";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { onTestFinished, vi } from "vitest";
import { login } from "../../src/index.ts";
import { createAuthorizer } from "../../src/oauth/authorizer.ts";

export const SERVER = "https://notes.example/mcp";
const realFetch = fetch;

/** `named` is the issuer that the server names. `authorize` and `token` may give their own answers. */
export async function mockIssuer({ named = "https://id.example", oauth, resource = SERVER, ...script } = {}) {
  const { origin } = new URL(named);
  const metadata = {
    issuer: named,
    authorization_endpoint: `${origin}/authorize`,
    token_endpoint: `${origin}/token`,
    response_types_supported: ["code"],
    scopes_supported: ["offline_access"],
    ...script.metadata,
  };
  const tokenRequests = [];
  let validToken = "";

  function answer(url, form, authorization) {
    if (url.href === SERVER) return [authorization === `Bearer ${validToken}` ? 200 : 401, {}];
    if (url.pathname.includes("oauth-protected-resource")) {
      return [200, { resource, authorization_servers: [named], scopes_supported: ["read"] }];
    }
    if (url.pathname.includes("oauth-authorization-server")) {
      const published = url.origin === origin ? metadata : script.elsewhere?.[url.origin];
      return published ? [200, published] : [404, {}];
    }
    if (!url.pathname.includes("/token")) return [404, {}];
    const request = { ...form, url: url.href, basic: authorization && atob(authorization.slice("Basic ".length)) };
    validToken = `access-${tokenRequests.push(request)}`;
    const tokens = { access_token: validToken, token_type: "Bearer", refresh_token: "refresh", expires_in: 3600 };
    return script.token?.(request, tokens) ?? [200, tokens];
  }

  const mock = await listenOnLoopback(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const url = new URL(decodeURIComponent(request.url.slice(1)));
    const [status, body, headers] = answer(url, form, request.headers.authorization);
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  vi.stubGlobal("fetch", (url, init) => realFetch(`${mock.url}/${encodeURIComponent(url)}`, init));
  onTestFinished(() => {
    vi.unstubAllGlobals();
    return mock.close();
  });

  const store = memoryStore();
  const entry = { url: SERVER, oauth: { clientId: "app", ...oauth } };
  const authorizer = createAuthorizer("notes", entry, { store, loginCommand: () => "sign-in" });
  return {
    tokenRequests,
    /** Gives the parameters that the sign-in page was opened with, and the scopes that were granted. */
    async signIn() {
      let asked = {};
      const openUrl = (url, paste) => {
        asked = Object.fromEntries(url.searchParams);
        paste(`?${new URLSearchParams({ state: asked.state, ...(script.authorize?.(asked) ?? { code: "code" }) })}`);
      };
      return { ...(await login(entry, { store, openUrl })), asked };
    },
    /** The status of a request to the server, once it has stopped taking the last token. */
    async callAfterExpiry() {
      validToken = "";
      return (await authorizer.fetch(SERVER)).status;
    },
  };
}
