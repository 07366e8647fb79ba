/** An integer beyond 2^53 is a BigInt. */
export type JSONValue = null | boolean | number | bigint | string | JSONValue[] | { [key: string]: JSONValue };

/** A JSON Schema of any draft. It is loose on purpose, so that every library's own schema type fits. */
// biome-ignore lint/suspicious/noExplicitAny: only `any` lets an interface stand in for an index signature
export type JSONSchema = boolean | { [keyword: string]: any };

/** Whether a value is an object in JSON's sense: not null and not an array. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** As `Object.hasOwn`. Within for…in, V8 makes this form free, and the loop far faster than one over `Object.keys`. */
export function hasOwn(object: object, key: string): boolean {
  // biome-ignore lint/suspicious/noPrototypeBuiltins: see above
  return Object.prototype.hasOwnProperty.call(object, key);
}

export function isSchema(value: unknown): value is JSONSchema {
  return typeof value === "boolean" || isObject(value);
}

export function isNumeric(value: unknown): value is number | bigint {
  return Number.isFinite(value) || typeof value === "bigint";
}

/** A text that two JSON values share exactly when they are equal, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join()}]`;
  if (!isObject(value)) return typeof value === "string" ? JSON.stringify(value) : String(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`).join()}}`;
}

/** A value as an error message names it. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return "an array";
  if (isObject(value)) return "an object";
  return typeof value === "function" ? "a function" : String(value);
}

/** The first value, at any depth, that matches. */
export function findNested(root: unknown, matches: (value: unknown) => boolean): unknown {
  // A set grows while it is walked, and takes a value that holds itself only once.
  const containers = new Set<object>([[root]]);
  for (const container of containers) {
    for (const value of Object.values(container)) {
      if (matches(value)) return value;
      if (typeof value === "object" && value !== null) containers.add(value);
    }
  }
  return undefined;
}
