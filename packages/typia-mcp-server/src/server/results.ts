import { type ContentBlock, ToolError } from "@toolshape/schema-ast";

// A type alias, since only that fits the index signature of the SDKs' result types.
export type CallResult = { content: ContentBlock[]; structuredContent?: Record<string, unknown>; isError?: true };

export function textResult(text: string): CallResult {
  return { content: [{ type: "text", text }] };
}

export function errorResult(error: unknown): CallResult {
  return { ...textResult(errorText(error)), isError: true };
}

function errorText(error: unknown): string {
  if (ToolError.isInstance(error)) return error.message;
  return error instanceof Error ? `${error.name}: ${error.message}` : String(error);
}
