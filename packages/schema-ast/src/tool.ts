// biome-ignore-all lint/suspicious/noExplicitAny: a tool's own argument and result types must fit without a cast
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
}

export interface ToolContext {
  /** Aborted when the caller no longer wants the result. */
  signal?: AbortSignal;
  /** Tells the caller how far the call has come. */
  progress?(update: ToolProgress): void;
  /** What the transport knows of the caller. */
  auth?: ToolAuth;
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

/** On success `data` is what the tool should run on; on failure `feedback` is written for a model. */
export type CheckResult = { success: true; data: unknown } | { success: false; errors: unknown[]; feedback: string };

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
