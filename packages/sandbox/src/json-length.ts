/** A value that is nested deeper counts as longer than any cap. */
export const MAX_DEPTH = 100;

/** The length of a value's JSON, or some greater number than `cap` if it is longer, so that size costs no time. */
export function jsonLength(value: unknown, cap: number, depth = 0): number {
  if (typeof value === "string" && value.length > cap) return value.length;
  if (typeof value === "bigint") return String(value).length;
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null).length;
  if (depth >= MAX_DEPTH) return cap + 1;
  let length = 1;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (typeof key === "string") length += jsonLength(key, cap) + 1;
    length += jsonLength(Reflect.get(value, key), cap - length, depth + 1) + 1;
    if (length > cap) break;
  }
  return Math.max(length, 2);
}
