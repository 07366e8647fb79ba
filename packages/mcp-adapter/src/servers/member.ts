import type { Tool, ToolAuth } from "@toolshape/schema-ast";
import type { StoredAccounts } from "../accounts/stored-accounts.ts";
import type { Report } from "../diagnostics.ts";
import type { McpServerInfo } from "./configured-server.ts";

/** What a connection keeps alive for one entry: an MCP server, or an API. It outlasts changes of the entry. */
export interface Member<Config> {
  readonly name: string;
  readonly namespace: string | undefined;
  readonly config: Config;
  readonly tools: Tool[];
  /** The names of the tools that its entry leaves out. */
  readonly excluded: string[];
  /** Absent until it has been up once. */
  readonly info: Omit<McpServerInfo, "excluded"> | undefined;
  /** Why it cannot be used now, as a sentence for a model. */
  readonly downReason: string | undefined;
  /** Whether it has been retired, and all its calls have ended. */
  readonly isOver: boolean;
  /** Set where each caller has their own account. */
  readonly perUser?: PerUser;
  /** Starts it, or tries again. It never rejects. */
  refresh(auth?: ToolAuth): Promise<void>;
  /** Starts it anew, unless the entry differs only in which tools are offered and how they are called. */
  reconfigure(config: Config): Promise<void>;
  notifyRootsChanged?(): void;
  /** Takes no more calls, and lets those in flight finish. */
  retire(): void;
  close(): Promise<void>;
}

export interface PerUser {
  readonly accounts: StoredAccounts;
  /** Each tool that some user's account has had so far, also those that the entry leaves out. */
  readonly seenTools?: ReadonlyMap<string, Tool>;
  /** In place of the member's `tools`. Callers with the same tools get the same array. */
  toolsFor?(auth: ToolAuth): Promise<Tool[]>;
  /** In place of its `downReason`, as of the last `toolsFor`. */
  downReasonFor?(auth: ToolAuth): string | undefined;
}

/** Words for a model. */
export interface AccountAdvice {
  /** What to do about an account that does not work, to follow a colon. */
  remedyFor(name: string, auth: ToolAuth): string;
  /** Says that the caller has no account, and what to do. */
  describeLack(name: string, auth: ToolAuth | undefined): string;
}

export interface MemberEvents {
  report: Report;
  /** Its tools have changed, or whether it is down. */
  onChange(): void;
  advice: AccountAdvice;
}
