import type { Tool } from "@toolshape/schema-ast";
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
  /** Starts it, or tries again. It never rejects. */
  refresh(): Promise<void>;
  /** Starts it anew, unless the entry differs only in which tools are offered and how they are called. */
  reconfigure(config: Config): Promise<void>;
  notifyRootsChanged?(): void;
  /** Takes no more calls, and lets those in flight finish. */
  retire(): void;
  close(): Promise<void>;
}

export interface MemberEvents {
  report: Report;
  /** Its tools have changed, or whether it is down. */
  onChange(): void;
}
