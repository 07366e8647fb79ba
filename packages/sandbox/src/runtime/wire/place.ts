import type { RunError } from "../../types.ts";

type Place = Pick<RunError, "line" | "column">;

export const LINE_BREAK: RegExp = /\r\n|[\n\r\u2028\u2029]/;

/** The script's innermost frame in the stack of what was thrown. The script runs under the file name `script`. */
export function scriptFrame(thrown: unknown): (Place & { line: number; text: string }) | undefined {
  const { stack } = Object(thrown);
  const frame = typeof stack === "string" && /[ ([]script:(\d+)(?::(\d+))?/.exec(stack);
  return frame ? { text: frame[0], line: Number(frame[1]), column: Number(frame[2]) || undefined } : undefined;
}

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
