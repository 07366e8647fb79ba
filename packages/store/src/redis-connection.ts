// The client reconnects only when its socket closes. After a failover, or behind a NAT that has forgotten it, the socket
// stays open and is of no use. So connections are replaced here.
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type * as Redis from "@redis/client";
import { failAfter } from "@toolshape/schema-ast/internal";
import { StoreError } from "./store.ts";

export const KEY_PREFIX = "toolshape:";
const MAX_RETRY_DELAY_MS = 500;
/** Replies of a server that is not the primary, or not yet. It has not carried the command out. */
const NOT_PRIMARY = /^(READONLY|LOADING|MASTERDOWN|REDIRECT)\b/;

type None = Record<never, never>;
type Client = Redis.RedisClientType<None, None, None, 2>;
type Command<T> = (client: Client) => Promise<T>;

interface Link {
  client: Client;
  /** Settles when the server has shown that it answers. */
  ready: Promise<unknown>;
  /** How many commands are waiting on it. */
  users: number;
  lastUsed: number;
}

export class RedisConnection {
  private readonly library: typeof Redis;
  private readonly url: URL;
  private readonly timeoutMs: number;
  private current: Link | undefined;
  private wasOpened = false;

  constructor(library: typeof Redis, url: string, timeoutMs: number) {
    this.library = library;
    this.url = new URL(url);
    this.timeoutMs = timeoutMs;
  }

  /** A wrong address fails at once. A server that goes away later is waited for. */
  async open(): Promise<void> {
    await this.read(async () => {}).catch((error) => {
      this.close();
      throw error;
    });
    this.wasOpened = true;
  }

  read<T>(command: Command<T>): Promise<T> {
    return this.send(command, true);
  }

  /** A write that may have been made is never sent again: a second `add` would lose to the first. */
  write<T>(command: Command<T>): Promise<T> {
    return this.send(command, false);
  }

  close(): void {
    const last = this.current;
    this.current = undefined;
    if (last?.client.isOpen) last.client.destroy();
  }

  private async send<T>(command: Command<T>, isRepeatable: boolean): Promise<T> {
    const deadline = performance.now() + this.timeoutMs;
    const inTime = <Value>(work: Promise<Value>): Promise<Value> => this.within(deadline - performance.now(), work);
    for (let tries = 0; ; tries++) {
      const link = this.borrow();
      let wasSent = false;
      try {
        await inTime(link.ready);
        wasSent = true;
        return await inTime(command(link.client));
      } catch (error) {
        const isReply = error instanceof this.library.ErrorReply;
        const isWrongServer = isReply && NOT_PRIMARY.test(error.message);
        if (this.current === link && (!isReply || isWrongServer || !wasSent)) this.current = undefined;
        const mayRetry = isReply ? isWrongServer : this.wasOpened && (isRepeatable || !wasSent);
        const isLate = performance.now() + MAX_RETRY_DELAY_MS > deadline;
        if (!mayRetry || isLate) throw this.toStoreError(error);
      } finally {
        this.giveBack(link);
      }
      await sleep(Math.min(tries * 50, MAX_RETRY_DELAY_MS));
    }
  }

  private borrow(): Link {
    if (!this.current?.client.isOpen) this.current = this.connect();
    const link = this.current;
    // A connection that has lain idle is tried with a read, so that no write is lost in finding out that it is dead.
    if (link.users++ === 0 && performance.now() - link.lastUsed > this.timeoutMs / 10) {
      link.ready = this.within(this.timeoutMs / 5, probe(link.client));
    }
    return link;
  }

  /** A link that has been replaced stays open for the answers that it still owes. */
  private giveBack(link: Link): void {
    link.lastUsed = performance.now();
    if (--link.users === 0 && link !== this.current && link.client.isOpen) link.client.destroy();
  }

  private connect(): Link {
    const { href, protocol, hostname } = this.url;
    // Hosted services route by the name in the TLS handshake, which Node sends only when asked to.
    const hasName = protocol === "rediss:" && !isIP(hostname.replace(/[[\]]/g, ""));
    const client: Client = this.library.createClient({
      url: href,
      keyPrefix: KEY_PREFIX,
      // Proxies and servers before Redis 6 have no HELLO, and some hang up on a command that they do not know.
      RESP: 2,
      disableClientInfo: true,
      socket: { reconnectStrategy: false, ...(hasName && { tls: true, servername: hostname }) },
    });
    // Each command reports its own failure. Without a listener, this event would end the process.
    client.on("error", () => {});
    return { client, ready: client.connect().then(probe), users: 0, lastUsed: performance.now() };
  }

  private within<T>(milliseconds: number, work: Promise<T>): Promise<T> {
    return failAfter(Math.max(milliseconds, 0), work, () => new Error(`no answer within ${this.timeoutMs / 1000} s`));
  }

  private toStoreError(cause: unknown): StoreError {
    const { message, code } = cause as NodeJS.ErrnoException;
    // The rest of the address may hold a password.
    const problem = `The Redis store at ${this.url.host} cannot be used: ${message || code || "it does not answer"}`;
    return new StoreError(message.startsWith("OOM") ? "full" : "unavailable", problem, { cause });
  }
}

/** Not PING, which a user who may only use our keys is not allowed. */
function probe(client: Client): Promise<unknown> {
  return client.get("probe");
}
