/** A pattern as JavaScript reads it. Many real ones, such as `[\w-.]` and `\_`, compile only without the `u` flag. */
export function compilePattern(pattern: string): RegExp | undefined {
  return compileWith(pattern, "u") ?? compileWith(pattern, "");
}

export function compileWith(pattern: string, flags: string): RegExp | undefined {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return undefined;
  }
}
