import { toRegExp } from "@toolshape/schema-ast/internal";

/** A pattern as JavaScript reads it. Many real ones, such as `[\w-.]` and `\_`, compile only without the `u` flag. */
export function compilePattern(pattern: string): RegExp | undefined {
  return toRegExp(pattern, "u") ?? toRegExp(pattern, "");
}
