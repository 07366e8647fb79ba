// biome-ignore-all lint/suspicious/noExplicitAny: the tools of either major version of ai must fit, without its types
// The parts of ai 6 and 7 that are used here.
import type { JSONSchema } from "@toolshape/schema-ast";

export type AiMessage = { role: string; content: any };

/** What the AI SDK passes to a tool beside its input. */
export interface AiCallOptions {
  toolCallId?: string;
  abortSignal?: AbortSignal;
  messages?: AiMessage[];
  /** In ai 7. */
  context?: unknown;
  /** In ai 6. */
  experimental_context?: unknown;
}

export interface AiTool {
  description?: string | ((options: any) => string);
  title?: string;
  inputSchema: unknown;
  outputSchema?: unknown;
  contextSchema?: unknown;
  metadata?: any;
  needsApproval?: boolean | ((input: never, options: any) => boolean | PromiseLike<boolean>);
  execute?(input: never, options: any): unknown;
  toModelOutput?(options: any): any;
}

export type AiToolSet = Record<string, AiTool>;

export interface AiSchema {
  jsonSchema: JSONSchema;
  validate?(value: unknown): Promise<AiValidation>;
}

export type AiValidation = { success: true; value: unknown } | { success: false; error: unknown };

type ApprovalType = "not-applicable" | "approved" | "denied" | "user-approval";
export type ApprovalStatus = undefined | ApprovalType | { type: ApprovalType; reason?: string };
type Decide<Inputs extends unknown[]> = (...inputs: Inputs) => ApprovalStatus | PromiseLike<ApprovalStatus>;

/** The `toolApproval` of ai 7: a rule for each tool, or one function for all. */
export type ToolApproval = Record<string, ApprovalStatus | Decide<[input: any, options: any]>> | Decide<[options: any]>;
