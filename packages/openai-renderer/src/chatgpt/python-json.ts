// ChatGPT's values are spaced and spelled as Python writes them.
import type { JSONValue } from "@toolshape/schema-ast";

/** Like `json.dumps`. */
export function pythonJson(value: JSONValue, sortKeys = false): string {
  if (typeof value === "number") return Number.isInteger(value) ? String(value) : pythonFloat(value);
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map((member) => pythonJson(member, sortKeys)).join(", ")}]`;
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  if (sortKeys) keys.sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}: ${pythonJson(value[key] as JSONValue, sortKeys)}`).join(", ")}}`;
}

/** Like `repr(float(value))`: `1.0`, `1e-05`, `1e+16`. */
export function pythonFloat(value: number): string {
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e16)) return value.toExponential().replace(/(?<=e[+-])\d$/, "0$&");
  return Number.isInteger(value) ? `${value}.0` : String(value);
}
