// The console on a port of its own, where no gateway's HTTP server carries it.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { type ConsolePage, createConsole } from "@toolshape/console";
import type { Store } from "@toolshape/store";
import { openBrowser } from "./browser.ts";

/** A page that is in view asks for news well within this time. */
const IN_VIEW_MS = 4000;
/** The time that the user gets to come to the page before they are called again. */
const COMING_MS = 20_000;

/** Gives a function that calls the user to the page, unless they are looking at it or on their way. */
export function usher(page: ConsolePage, call: () => Promise<unknown>): () => Promise<void> {
  let calledAt = 0;
  return async () => {
    const [since, patience] = page.seenAt > calledAt ? [page.seenAt, IN_VIEW_MS] : [calledAt, COMING_MS];
    if (Date.now() - since < patience) return;
    calledAt = Date.now();
    await call();
  };
}

export class LocalConsole {
  readonly url: string;
  /** Opens a paired page in the browser. */
  readonly show: () => Promise<void>;
  private readonly page: ConsolePage;
  private readonly server: ReturnType<typeof createServer>;

  static async start(store: Store, port = 0): Promise<LocalConsole> {
    const page = createConsole({ store });
    const server = createServer(getRequestListener(page.fetch, { overrideGlobalObjects: false }));
    await once(server.listen(port, "127.0.0.1"), "listening");
    return new LocalConsole(page, server);
  }

  private constructor(page: ConsolePage, server: ReturnType<typeof createServer>) {
    this.page = page;
    this.server = server;
    this.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    this.show = usher(page, async () => openBrowser(await this.pairingLink()));
  }

  pairingLink(): Promise<string> {
    return this.page.pairingLink(this.url);
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
