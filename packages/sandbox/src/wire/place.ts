import type { RunError } from "../types.ts";

export type Place = Pick<RunError, "line" | "column">;

const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

/**
 * A place in a rewritten script, in the code as it was written. Lines never move. A column is given only where it
 * is certain: where the text before it, or the text after it, is unchanged.
 */
export function placeInCode(code: string, rewritten: string, { line, column }: Place): Place {
  if (line === undefined) return {};
  const written = code.split(LINE_BREAK)[line - 1];
  const ran = rewritten.split(LINE_BREAK)[line - 1];
  if (written === undefined || ran === undefined) return {};
  if (column === undefined) return { line };
  const after = ran.slice(column - 1);
  if (written.startsWith(ran.slice(0, column))) return { line, column };
  return after && written.endsWith(after) ? { line, column: written.length - after.length + 1 } : { line };
}
