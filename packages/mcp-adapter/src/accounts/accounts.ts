// What a user does with their own accounts: see, connect and disconnect them.
import type { ToolAuth } from "@toolshape/schema-ast";
import { callerOf, newId, type Records, records, type Store } from "@toolshape/store";
import { LRUCache } from "lru-cache";
import type { RemoteServerConfig } from "../config/server-config.ts";
import { credentialsIn, idOf } from "../oauth/credentials.ts";
import { grantRequestFor, offersSignIn, signInFailure } from "../oauth/login.ts";
import { logout } from "../oauth/logout.ts";
import { beginSignIn, finishSignIn, type PendingSignIn } from "../oauth/new-grant.ts";
import type { AccountAdvice } from "../servers/member.ts";
import type { PerUserConfig, StoredAccounts } from "./stored-accounts.ts";

const SIGN_IN_MS = 10 * 60_000;
const PROBE_MS = 3000;
const MAX_KEY_LENGTH = 8192;
/** A shorter one could not be told from the text around it, to be masked. */
const MIN_KEY_LENGTH = 8;

export interface AccountInfo {
  /** The entry's name. */
  name: string;
  /** `lapsed` once the server's issuer has ended the grant. */
  status: "none" | "connected" | "lapsed";
  since?: string;
  by?: Way;
  /** How it can be connected. */
  ways: Way[];
}

type Way = "oauth" | "key";

interface Entry {
  name: string;
  config: PerUserConfig;
  accounts: StoredAccounts;
}

/** Each method acts only on the accounts of `auth`. What it throws is worded for that user. */
export class Accounts implements AccountAdvice {
  /** Gives the page on which this caller connects an account. Whoever serves that page sets it. */
  linkTo?: (name: string, auth: ToolAuth) => string;

  private readonly store: Store;
  private readonly entries: () => Entry[];
  private readonly signIns: Records<PendingSignIn & { name: string; server: string }>;
  /** By server: whether it has an issuer. */
  private readonly probes = new LRUCache<string, Promise<boolean>>({ max: 1000, ttl: 60_000 });

  constructor(store: Store, entries: () => Entry[]) {
    this.store = store;
    this.entries = entries;
    this.signIns = records(store, { kind: "auth-connecting", version: 1, ttlMs: SIGN_IN_MS });
  }

  list(auth: ToolAuth): Promise<AccountInfo[]> {
    const caller = callerOf(auth);
    const infoOf = async ({ name, config, accounts }: Entry): Promise<AccountInfo> => {
      const [account, ways] = await Promise.all([accounts.get(caller), this.waysTo(config)]);
      if (!account) return { name, status: "none", ways };
      const { since, key } = account;
      if (key !== undefined || !("url" in config)) return { name, status: "connected", since, by: "key", ways };
      const grant = await credentialsIn(this.store, config, caller).grant.get();
      return { name, status: grant?.tokens ? "connected" : "lapsed", since, by: "oauth", ways };
    };
    return Promise.all(this.entries().map(infoOf));
  }

  /** Gives the issuer's page. It sends the browser back to `redirectUri`, whose query is for `finish`. */
  async begin(auth: ToolAuth, name: string, redirectUri: string): Promise<string> {
    const caller = callerOf(auth);
    const server = this.serverOf(name);
    const state = newId();
    try {
      const request = await grantRequestFor(server, credentialsIn(this.store, server, caller));
      const pending = await beginSignIn(server, request, { redirectUri, state });
      await this.signIns.set(caller, state, { ...pending, name, server: idOf(server) });
      return pending.url;
    } catch (error) {
      throw signInFailure(server, error);
    }
  }

  /** Works once, and only for the caller who began. Gives the entry's name. */
  async finish(auth: ToolAuth, redirect: URLSearchParams): Promise<string> {
    const caller = callerOf(auth);
    const state = /^[\da-f]{32}$/.exec(redirect.get("state") ?? "")?.[0] ?? "";
    const pending = await this.signIns.get(caller, state);
    if (!pending) throw new Error("This sign-in was begun by another user, or is over. Nothing was connected.");
    await this.signIns.delete(caller, state);
    const server = this.serverOf(pending.name);
    if (idOf(server) !== pending.server) throw new Error(`${pending.name} has moved meanwhile. Connect it again.`);
    const grant = await finishSignIn(server, pending, redirect).catch((error: unknown) => {
      throw signInFailure(server, error);
    });
    const credentials = credentialsIn(this.store, server, caller);
    await credentials.exclusively(() => credentials.grant.set(grant));
    await this.entryOf(pending.name).accounts.connect(caller);
    return pending.name;
  }

  async saveKey(auth: ToolAuth, name: string, typed: string): Promise<void> {
    const { config, accounts } = this.entryOf(name);
    if ("url" in config && config.oauth && !config.keyHeader) throw new Error(`${name} takes a sign-in, not a key.`);
    const key = typed.trim();
    if (!/^[ -~]*$/.test(key)) throw new Error("The key holds a line break, or a character outside of ASCII.");
    if (key.length < MIN_KEY_LENGTH || key.length > MAX_KEY_LENGTH) {
      throw new Error(`A key has ${MIN_KEY_LENGTH} to ${MAX_KEY_LENGTH} characters.`);
    }
    await this.disconnect(auth, name);
    await accounts.connect(callerOf(auth), key);
  }

  /** Also asks the issuer to revoke a grant. */
  async disconnect(auth: ToolAuth, name: string): Promise<void> {
    const { config, accounts } = this.entryOf(name);
    await accounts.disconnect(callerOf(auth));
    if ("url" in config) await logout(config, { store: this.store, auth });
  }

  remedyFor(name: string, auth: ToolAuth): string {
    return this.linkTo
      ? `ask the user to connect their account at ${this.linkTo(name, auth)}`
      : "ask the user to connect their account";
  }

  describeLack(name: string, auth: ToolAuth | undefined): string {
    const needs = `${name} is called with each user's own account`;
    if (!auth) return `${needs}, and so only for users who have signed in, as with "toolshape serve --issuer".`;
    return `${needs}, and this user has none yet: ${this.remedyFor(name, auth)}`;
  }

  private async waysTo(config: PerUserConfig): Promise<Way[]> {
    if (!("url" in config)) return ["key"];
    if (config.oauth) return config.keyHeader ? ["oauth", "key"] : ["oauth"];
    const probe = this.probes.get(config.url) ?? offersSignIn(config, AbortSignal.timeout(PROBE_MS)).catch(() => true);
    if (!this.probes.has(config.url)) this.probes.set(config.url, probe);
    return (await probe) ? ["oauth", "key"] : ["key"];
  }

  private entryOf(name: string): Entry {
    const entry = this.entries().find((candidate) => candidate.name === name);
    if (!entry) throw new Error(`No entry named ${JSON.stringify(name)} takes its users' own accounts.`);
    return entry;
  }

  private serverOf(name: string): RemoteServerConfig {
    const { config } = this.entryOf(name);
    if (!("url" in config)) throw new Error(`${name} takes a key, not a sign-in.`);
    return config;
  }
}
