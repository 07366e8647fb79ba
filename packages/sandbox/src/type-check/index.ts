import type { ToolDefinition } from "@toolshape/schema-ast";
import { createDeclarations } from "./declarations.ts";
import { findCompiler } from "./find-compiler.ts";
import type { Problem } from "./protocol.ts";
import { CheckQueue } from "./queue.ts";

export type TypeProblem = Omit<Problem, "unknownName">;

let sharedQueue: CheckQueue | undefined;

/**
 * Checks the body of an async function against the tools, and resolves to why it is refused, if it is.
 * @throws Error if TypeScript 7 is not installed.
 */
export function createTypeChecker(
  tools: readonly ToolDefinition[],
): (source: string, signal?: AbortSignal) => Promise<TypeProblem | undefined> {
  sharedQueue ??= new CheckQueue(findCompiler());
  const queue = sharedQueue;
  const declarationsFor = createDeclarations(tools);

  return async (source, signal) => {
    const [first, ...others] = await queue.check({ source, declarations: declarationsFor(source) }, signal);
    if (!first) return undefined;
    const message = [first.message, ...others.map((other) => `Also, on line ${other.line}: ${other.message}`)];
    return { message: message.join("\n"), line: first.line, column: first.column };
  };
}
