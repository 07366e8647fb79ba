import { createHash } from "node:crypto";
import { type Records, records, type Store } from "@toolshape/store";
import type { OpenApiConfig, RemoteServerConfig } from "../config/server-config.ts";
import { idOf, RECORD } from "../oauth/credentials.ts";

export type PerUserConfig = RemoteServerConfig | OpenApiConfig;

/** That a user has connected an account. Without a key, it is their OAuth grant. */
export interface Account {
  /** When, as ISO. It tells one account of theirs from the next. */
  since: string;
  key?: string;
}

/** The users' accounts at one entry. An entry that gets another address starts without any. */
export class StoredAccounts {
  private readonly accounts: Records<Account>;
  private readonly id: string;
  readonly keyHeader: string;

  constructor(store: Store, config: PerUserConfig) {
    this.accounts = records(store, { kind: "auth-account", ...RECORD });
    this.id = "url" in config ? idOf(config) : idOfApi(config);
    this.keyHeader = config.keyHeader ?? "authorization";
  }

  get(caller: string): Promise<Account | undefined> {
    return this.accounts.get(caller, this.id);
  }

  connect(caller: string, key?: string): Promise<void> {
    return this.accounts.set(caller, this.id, { since: new Date().toISOString(), key });
  }

  disconnect(caller: string): Promise<void> {
    return this.accounts.delete(caller, this.id);
  }

  /** What to send as `keyHeader`. It is read for each request, so that a key which was removed anywhere is gone at once. */
  async headerOf(caller: string): Promise<string | undefined> {
    const key = (await this.get(caller))?.key;
    return key && this.asHeader(key);
  }

  asHeader(key: string): string {
    const lacksScheme = this.keyHeader.toLowerCase() === "authorization" && !key.includes(" ");
    return lacksScheme ? `Bearer ${key}` : key;
  }
}

function idOfApi({ openapi, baseUrl }: OpenApiConfig): string {
  return createHash("sha256")
    .update(JSON.stringify([openapi, baseUrl]))
    .digest("hex");
}
