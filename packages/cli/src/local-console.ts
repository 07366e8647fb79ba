// The console on a port of its own, where no gateway's HTTP server carries it.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { type ConsolePage, createConsole } from "@toolshape/console";
import type { Store } from "@toolshape/store";
import { openBrowser } from "./browser.ts";

/** The time that a browser gets to show the page before another tab is opened. */
const OPENING_MS = 20_000;

export class LocalConsole {
  readonly url: string;
  private readonly page: ConsolePage;
  private readonly server: ReturnType<typeof createServer>;
  private openedAt = 0;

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
  }

  pairingLink(): Promise<string> {
    return this.page.pairingLink(this.url);
  }

  /** Puts a paired page before the user, unless they are looking at one. Says whether it has. */
  async show(): Promise<boolean> {
    if (this.page.isInView || Date.now() - this.openedAt < OPENING_MS) return true;
    this.openedAt = Date.now();
    return openBrowser(await this.pairingLink());
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
