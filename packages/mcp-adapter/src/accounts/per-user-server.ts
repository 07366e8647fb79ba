import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type FetchLike, UnauthorizedError } from "@modelcontextprotocol/client";
import { assertStillAllowed } from "@toolshape/policy";
import { stringifyJson, type Tool, type ToolAuth, type ToolContext, ToolError } from "@toolshape/schema-ast";
import { unlessAborted, waitAtMost } from "@toolshape/schema-ast/internal";
import { callerOf, type Store } from "@toolshape/store";
import { LRUCache } from "lru-cache";
import { withoutRestrictions } from "../config/restrictions.ts";
import type { RemoteServerConfig } from "../config/server-config.ts";
import { serverLabel } from "../diagnostics.ts";
import { createAuthorizer } from "../oauth/authorizer.ts";
import type { ConnectOptions } from "../options.ts";
import { ConfiguredServer } from "../servers/configured-server.ts";
import type { Member, MemberEvents, PerUser } from "../servers/member.ts";
import { executeMasked, type KeyMask, keyMaskOf } from "./own-key.ts";
import { type Account, StoredAccounts } from "./stored-accounts.ts";

const IDLE_MS = 5 * 60_000;
/** A request waits this long for a connection that is opening. */
const PATIENCE_MS = 7000;
/** Different lists of tools that are kept for sharing. Most servers give all users the same. */
const MAX_LISTS = 64;

/** One user's connection. */
interface Line {
  account: Account;
  mask: KeyMask;
  server: ConfiguredServer;
  opened: Promise<void>;
  idle: NodeJS.Timeout;
  calls: number;
  /** Its tools, in the form that any user with the same list gets. */
  shared?: Tool[];
}

/**
 * An entry with `accounts: "per-user"`: a connection for each caller who has an account, opened when they need it.
 * Its tools hold no connection. Each call finds its own by `context.auth`, so no list can carry one user's token to another.
 */
export class PerUserServer implements Member<RemoteServerConfig>, PerUser {
  readonly name: string;
  readonly namespace: string | undefined;
  readonly perUser = this;
  readonly tools = [];
  readonly excluded = [];
  readonly info = undefined;
  readonly downReason: string;
  readonly seenTools: Map<string, Tool> = new Map();
  config: RemoteServerConfig;
  accounts: StoredAccounts;

  private readonly label: string;
  private readonly options: ConnectOptions & { store: Store };
  private readonly events: MemberEvents;
  private readonly lines = new Map<string, Line>();
  private readonly definitions = new LRUCache<string, unknown[]>({ max: MAX_LISTS });
  private readonly lists = new LRUCache<string, Tool[]>({ max: MAX_LISTS });
  /** The requests for which the store could not tell whether there is an account. */
  private readonly unread = new WeakSet<ToolAuth>();
  private leaving: ConfiguredServer[] = [];
  private isRetired = false;

  constructor(name: string, config: RemoteServerConfig, options: PerUserServer["options"], events: MemberEvents) {
    this.name = name;
    this.namespace = options.namespaces === false ? undefined : name;
    this.label = serverLabel(name);
    this.config = config;
    this.options = options;
    this.events = events;
    this.accounts = new StoredAccounts(options.store, config);
    this.downReason = this.lackOfAccount(undefined);
  }

  get isOver(): boolean {
    return this.isRetired && this.leaving.every(({ isOver }) => isOver);
  }

  async toolsFor(auth: ToolAuth): Promise<Tool[]> {
    this.unread.delete(auth);
    // While the store is away, a connection that is open may still work.
    const line = await this.lineOf(auth).catch(() => {
      this.unread.add(auth);
      return this.lines.get(callerOf(auth));
    });
    if (!line) return this.tools;
    if (!line.server.info) await waitAtMost(PATIENCE_MS, line.opened);
    if (!line.server.info) return this.tools;
    if (line.shared) return line.shared;
    const tools = this.share(line.server);
    line.shared = tools;
    const leftOut = line.server.excluded.map((name) => ({ name, namespace: this.namespace }) as Tool);
    const unseen = [...tools, ...leftOut].filter(({ name }) => !this.seenTools.has(name));
    for (const tool of unseen) this.seenTools.set(tool.name, tool);
    if (unseen.length > 0) this.events.onChange();
    return tools;
  }

  downReasonFor(auth: ToolAuth): string | undefined {
    const line = this.lines.get(callerOf(auth));
    if (line) return line.mask(line.server.downReason);
    return this.unread.has(auth)
      ? `The user's account at ${this.name} cannot be read from the store now.`
      : this.lackOfAccount(auth);
  }

  async refresh(auth?: ToolAuth): Promise<void> {
    if (auth) await (await this.lineOf(auth).catch(() => undefined))?.server.refresh();
  }

  async reconfigure(config: RemoteServerConfig): Promise<void> {
    if (isDeepStrictEqual(config, this.config)) return;
    const isSameServer = isDeepStrictEqual(withoutRestrictions(config), withoutRestrictions(this.config));
    this.config = config;
    this.accounts = new StoredAccounts(this.options.store, config);
    this.lists.clear();
    this.seenTools.clear();
    if (!isSameServer) for (const caller of this.lines.keys()) this.hangUp(caller);
    await Promise.all(Array.from(this.lines.values(), ({ server }) => server.reconfigure(config)));
    this.events.onChange();
  }

  retire(): void {
    this.isRetired = true;
    for (const caller of this.lines.keys()) this.hangUp(caller);
  }

  async close(): Promise<void> {
    this.retire();
    await Promise.all(this.leaving.map((server) => server.close()));
  }

  private lackOfAccount(auth: ToolAuth | undefined): string {
    return this.events.advice.describeLack(this.name, auth);
  }

  /** The store is asked each time, since the user may have changed their account through another replica. */
  private async lineOf(auth: ToolAuth): Promise<Line | undefined> {
    const { accounts } = this;
    const caller = callerOf(auth);
    const account = await accounts.get(caller);
    if (accounts !== this.accounts) return this.lineOf(auth);
    if (!isDeepStrictEqual(this.lines.get(caller)?.account, account)) this.hangUp(caller);
    if (!account || this.isRetired) return undefined;
    const line = this.lines.get(caller) ?? this.open(caller, account, this.events.advice.remedyFor(this.name, auth));
    line.idle.refresh();
    return line;
  }

  private open(caller: string, account: Account, remedy: string): Line {
    const { name, config, options, events } = this;
    const signing =
      account.key === undefined
        ? createAuthorizer(name, config, { store: options.store, user: { caller, remedy } })
        : withKey(this.accounts, account.key, remedy);
    const credentials = { ...signing, fetch: whileConnected(this.accounts, caller, account, signing.fetch) };
    const onChange = (): void => {
      if (!line.shared) return;
      line.shared = undefined;
      events.onChange();
    };
    const mask = keyMaskOf(account.key);
    // The entry is sound, and a user's lapsed account is for that user to mend.
    const report: MemberEvents["report"] = (found) => found.code === "sign_in_required" || events.report(mask(found));
    const shareList = (entries: unknown[]): unknown[] => interned(this.definitions, entries, () => entries);
    const server = new ConfiguredServer(name, config, options, { report, onChange }, { credentials, shareList });
    const idle = setTimeout(() => (line.calls > 0 ? idle.refresh() : this.hangUp(caller)), IDLE_MS).unref();
    const line: Line = { account, mask, server, opened: server.refresh(), idle, calls: 0 };
    this.lines.set(caller, line);
    return line;
  }

  private hangUp(caller: string): void {
    const line = this.lines.get(caller);
    if (!line) return;
    this.lines.delete(caller);
    clearTimeout(line.idle);
    line.server.retire();
    this.leaving = [...this.leaving, line.server].filter(({ isOver }) => !isOver);
  }

  private share({ info, tools }: ConfiguredServer): Tool[] {
    return interned(this.lists, [info?.definitions, info?.instructions, tools.length], () =>
      tools.map(({ execute: _, ...described }) => {
        const tool: Tool = { ...described, execute: (args, context = {}) => this.call(tool, args, context) };
        return tool;
      }),
    );
  }

  private async call(held: Tool, args: unknown, context: ToolContext): Promise<unknown> {
    const { auth, signal } = context;
    const unsent = (reason: string): ToolError => new ToolError(reason, { effect: "none" });
    // An open connection is taken without waiting, so that calls keep their order. Its requests read the store themselves.
    let line = auth && this.lines.get(callerOf(auth));
    if (auth && !line?.server.info) {
      const opening = this.lineOf(auth).then((found) => found?.opened.then(() => found));
      line = await unlessAborted(opening, signal).catch((error: unknown) => {
        throw new ToolError(`${this.label} could not be reached with the user's account.`, {
          effect: "none",
          cause: error,
        });
      });
    }
    if (this.isRetired) throw unsent(`${this.label} has been closed.`);
    if (!line?.server.info) throw unsent(line?.mask(line.server.downReason) ?? this.lackOfAccount(auth));
    const own = line.server.tools.find(({ name }) => name === held.name);
    assertStillAllowed(this.label, held, own);
    line.calls++;
    try {
      return await executeMasked(own as Tool, args, context, line.mask);
    } catch (error) {
      const isUnsent = auth && ToolError.isInstance(error) && error.effect === "none" && !signal?.aborted;
      const isOutdated = isUnsent && (await this.lineOf(auth).catch(() => line)) !== line;
      if (isOutdated) return this.call(held, args, context);
      throw error;
    } finally {
      line.calls--;
      line.idle.refresh();
    }
  }
}

/** One value for all contents that are equal. */
function interned<Value extends object>(made: LRUCache<string, Value>, content: unknown, make: () => Value): Value {
  const digest = createHash("sha256").update(stringifyJson(content)).digest("base64");
  const value = made.get(digest) ?? make();
  made.set(digest, value);
  return value;
}

/** A server may tie a session to the account that opened it. So once that is gone, all that is sent is the session's end. */
function whileConnected(accounts: StoredAccounts, caller: string, account: Account, send: FetchLike): FetchLike {
  return async (url, init) => {
    if (init?.method === "DELETE") return send(url, init);
    const present = await accounts.get(caller).catch(() => {
      // While the store is away, the token at hand may still be used.
      if (account.key === undefined) return account;
      throw new UnauthorizedError("the user's key could not be read from the store");
    });
    if (!isDeepStrictEqual(present, account)) throw new UnauthorizedError("the user has disconnected this account");
    return send(url, init);
  };
}

function withKey(accounts: StoredAccounts, key: string, remedy: string): { fetch: FetchLike } {
  return {
    async fetch(url, init) {
      const headers = new Headers(init?.headers);
      headers.set(accounts.keyHeader, accounts.asHeader(key));
      const response = await fetch(url, { ...init, headers });
      if (response.status !== 401) return response;
      await response.body?.cancel();
      throw new UnauthorizedError(`it refuses the user's key: ${remedy}`);
    },
  };
}
