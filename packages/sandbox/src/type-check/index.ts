import type { Catalog } from "@toolshape/catalog";
import { explain } from "../advice/explain.ts";
import type { SandboxOptions } from "../types.ts";
import { createDeclarer } from "./declarations.ts";
import { findCompiler } from "./find-compiler.ts";
import type { Problem } from "./protocol.ts";
import { CheckQueue } from "./queue.ts";

type Refusal = Omit<Problem, "missing">;

let sharedQueue: CheckQueue | undefined;

/**
 * Checks the body of an async function against the tools, and resolves to why it is refused, if it is.
 * @throws Error if TypeScript 7 is not installed.
 */
export function createTypeChecker(
  catalog: Catalog,
  option: NonNullable<SandboxOptions["typeCheck"]>,
): (source: string, signal?: AbortSignal, caller?: string) => Promise<Refusal | undefined> {
  sharedQueue ??= new CheckQueue(findCompiler(typeof option === "object" ? option.resolveFrom : undefined));
  const queue = sharedQueue;
  const declarationsFor = createDeclarer(catalog);

  return async (source, signal, caller) => {
    const [first, ...others] = await queue.check({ source, declarations: declarationsFor(source) }, signal, caller);
    if (!first) return undefined;
    // A wrong name gets the advice that it would have got by running.
    const advise = (problem: Problem): string =>
      explain({ code: "runtime_error", ...problem }, catalog.spellings, source).message;
    const message = [advise(first), ...others.map((other) => `Also, on line ${other.line}: ${advise(other)}`)];
    return { message: message.join("\n"), line: first.line, column: first.column };
  };
}
