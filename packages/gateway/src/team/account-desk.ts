// What the console's Accounts section does for its viewer.
import type { Viewer } from "@toolshape/console";
import type { Account, AccountDesk } from "@toolshape/console/internal";
import type { ToolAuth } from "@toolshape/schema-ast";
import { authOf, type Person } from "./issuer.ts";
import type { Site } from "./options.ts";
import type { PersonalKeys } from "./personal-keys.ts";
import type { Sessions } from "./sessions.ts";

/** The users' accounts, as `@toolshape/mcp-adapter` keeps them. */
export interface Accounts {
  linkTo?: (name: string, auth: ToolAuth) => string;
  list(auth: ToolAuth): Promise<Account[]>;
  begin(auth: ToolAuth, name: string, redirectUri: string): Promise<string>;
  finish(auth: ToolAuth, redirect: URLSearchParams): Promise<string>;
  saveKey(auth: ToolAuth, name: string, key: string): Promise<void>;
  disconnect(auth: ToolAuth, name: string): Promise<void>;
}

export interface TeamParts {
  site: Site;
  sessions: Sessions;
  keys: PersonalKeys;
  accounts: Accounts | undefined;
  /** A user's tools may have changed. */
  onAccountChanged(): void;
}

/** Every viewer of this console has a session. */
const personOf = ({ claims }: Viewer): Person => claims as Person;

export function accountDesk({ site, sessions, keys, accounts, onAccountChanged }: TeamParts): AccountDesk {
  function existing(): Accounts {
    if (accounts) return accounts;
    throw new Error("No tool here is called with its users' own accounts.");
  }

  return {
    async show(viewer) {
      const person = personOf(viewer);
      const [own = [], personal] = await Promise.all([accounts?.list(authOf(person)), keys.list(person)]);
      return { accounts: own, keys: personal, mcpUrl: site.mcp };
    },
    connect: (viewer, name) => existing().begin(authOf(personOf(viewer)), name, `${site.console}connected`),
    saveKey: (viewer, name, key) =>
      existing()
        .saveKey(authOf(personOf(viewer)), name, key)
        .then(onAccountChanged),
    disconnect: (viewer, name) =>
      existing()
        .disconnect(authOf(personOf(viewer)), name)
        .then(onAccountChanged),
    makeKey: (viewer, name, days) => keys.make(personOf(viewer), name, days),
    revokeKey: (viewer, id) => keys.revoke(personOf(viewer), id),
    signOut: (request) => sessions.end(request),
  };
}
