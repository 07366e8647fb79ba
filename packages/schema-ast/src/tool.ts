// biome-ignore-all lint/suspicious/noExplicitAny: a tool's own argument and result types must fit without a cast
import type { ToolGuard } from "./call/guard.ts";
import type { ContentBlock } from "./content.ts";
import type { JSONSchema } from "./json.ts";

/** What every source gives and every consumer takes. A call is validated, then approved, then executed. */
export interface Tool {
  name: string;
  description: string;
  parameters: JSONSchema;
  /** Fails by throwing. */
  execute(args: any, context?: ToolContext): any;
  /** Describes exactly what `execute` resolves to. */
  outputSchema?: JSONSchema;
  namespace?: string;
  title?: string;
  annotations?: ToolAnnotations;
  /** The tool's own check of its arguments, such as typia's or Zod's, used instead of the schema's. */
  validate?(args: unknown): CheckResult | Promise<CheckResult>;
  needsApproval?: boolean | ((args: any) => boolean | Promise<boolean>);
  /** Set by the `rules` option. */
  guard?: ToolGuard;
  /** What its server says of all its tools. A model is shown it once for a namespace. */
  instructions?: string;
  /** Other names by which patterns and search know it, such as an operation's id. */
  aliases?: string[];
  /** How scripts spell it, where that must not change with the rest of the list. */
  identifier?: { name: string; namespace?: string };
  /** The milliseconds that its server allows one call. */
  timeout?: number;
  _meta?: Record<string, unknown>;
}

export interface ToolContext {
  /** Aborted when the caller no longer wants the result. */
  signal?: AbortSignal;
  /** Tells the caller how far the call has come. */
  progress?(update: ToolProgress): void;
  /** What the transport knows of the caller. */
  auth?: ToolAuth;
  /** What the application gave the run, such as a tenant or a database handle. Scripts cannot see it. */
  appContext?: unknown;
  /** The same for all calls of one script. */
  runId?: string;
  /** Hands over what came beside the result or the error. */
  attach?(extra: Attachment): void;
  /** Asks the user whose call this is. It is absent where nobody can be asked. */
  ask?(question: Question): Promise<Answer>;
}

export interface Attachment {
  /** The blocks that came with the result. Those that say more than the result reach the model as notes. */
  content?: ContentBlock[];
  /** Of an HTTP answer. */
  status?: number;
  headers?: Record<string, string>;
  /** The result or error message that this came with. If a wrapping tool changes it, its repeats are dropped. */
  result?: unknown;
  /** The JSON text that the result was parsed from. */
  text?: string;
  /** An MCP server's result as it was sent, which a server that relays the call passes on unchanged. */
  mcpResult?: Record<string, unknown>;
}

/** The parameters of MCP's `elicitation/create`. */
export type Question =
  | { mode?: "form"; message: string; requestedSchema: JSONSchema }
  | { mode: "url"; message: string; url: string; elicitationId?: string };

export interface Answer {
  action: "accept" | "decline" | "cancel";
  content?: Record<string, unknown>;
}

export interface ToolProgress {
  /** Grows with each update. */
  progress: number;
  total?: number;
  message?: string;
}

/** The MCP SDKs' `AuthInfo`. */
export interface ToolAuth {
  token: string;
  clientId: string;
  scopes: string[];
  expiresAt?: number;
  resource?: URL;
  extra?: Record<string, unknown>;
}

/** MCP's hints. They are a server's claims, not guarantees. */
export interface ToolAnnotations {
  title?: string;
  readOnlyHint?: boolean;
  destructiveHint?: boolean;
  idempotentHint?: boolean;
  openWorldHint?: boolean;
}

/** `data` is what the tool should run on. `notes`, on what was repaired, and `feedback` are written for a model. */
export type CheckResult =
  { success: true; data: unknown; notes?: string[] } | { success: false; errors: unknown[]; feedback: string };

/** A tool as MCP's `tools/list` gives it. */
export interface McpToolDefinition {
  name: string;
  description?: string;
  inputSchema: JSONSchema;
  outputSchema?: JSONSchema;
  namespace?: string;
  title?: string;
  annotations?: ToolAnnotations;
  _meta?: Record<string, unknown>;
}

/** What a function that only reads schemas takes. */
export type ToolDefinition = McpToolDefinition | (Omit<Tool, "execute" | "description"> & Partial<Tool>);

/** The schema of a tool's arguments, under whichever name the definition has it. */
export function inputSchemaOf(tool: ToolDefinition): JSONSchema | undefined {
  const { inputSchema, parameters } = tool as Partial<McpToolDefinition & Tool>;
  return inputSchema === undefined ? parameters : inputSchema;
}
