import { ToolError } from "@toolshape/schema-ast";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function typeErrors(toolName: string, where: "arguments" | "output", details: string): ToolError {
  return new ToolError(`Type errors in "${toolName}" ${where}:\n\n${details}`);
}
