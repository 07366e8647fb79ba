// Runs in the host and in the isolate. In the isolate a script may replace JSON.stringify, hence the copy.
const { stringify } = JSON;

const MAX_DEPTH = 1000;

/**
 * A value's JSON, in which a Map, Set, BigInt, Error or byte array keeps its content; `undefined` for `undefined`.
 * @param onObject is called for each object and array on the way.
 * @throws TypeError for a cycle, a promise, or nesting past the limit.
 */
export function toJson(root: unknown, onObject?: () => void): string | undefined {
  const ancestors: { key: string; original: object; form: unknown }[] = [];
  const refuse = (key: string, fault: string): never => {
    const path = [...ancestors.map((ancestor) => ancestor.key), key].slice(1, 20).join(".");
    throw new TypeError(`${path ? `the value at ${path}` : "it"} ${fault}`);
  };

  return stringify(root, function (this: unknown, key: string, value: unknown) {
    if (typeof value === "bigint") return `${value}`;
    if (typeof value !== "object" || value === null) return value;
    onObject?.();
    while (ancestors.length > 0 && ancestors.at(-1)?.form !== this) ancestors.pop();
    // A Buffer's own toJSON has been applied by now, and would set it apart from other byte arrays.
    const held = (value as { type?: unknown }).type === "Buffer" ? (this as Record<string, unknown>)[key] : value;
    const original = ArrayBuffer.isView(held) ? held : value;
    if (ancestors.some((ancestor) => ancestor.original === original)) refuse(key, "is a circular reference");
    if (ancestors.length === MAX_DEPTH) refuse(key, `is nested more than ${MAX_DEPTH} deep`);
    if (original instanceof Promise) refuse(key, "is a promise; await it first");
    const form = jsonForm(original);
    ancestors.push({ key, original, form });
    return form;
  });
}

function jsonForm(value: object): unknown {
  if (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype) return value;
  if (value instanceof Map) {
    const entries = [...value];
    const hasPlainKeys = entries.every(([key]) => typeof key === "string" || typeof key === "number");
    const object = hasPlainKeys && Object.fromEntries(entries);
    return object && Object.keys(object).length === entries.length ? object : entries;
  }
  if (value instanceof Error) return { ...value, name: value.name, message: value.message, cause: value.cause };
  if (value instanceof RegExp) return String(value);
  if (value instanceof ArrayBuffer) return [...new Uint8Array(value)];
  if (value instanceof DataView) return [...new Uint8Array(value.buffer, value.byteOffset, value.byteLength)];
  return Symbol.iterator in value && !(value instanceof String) ? [...(value as Iterable<unknown>)] : value;
}

/** Whether JSON.stringify alone, which is several times faster, gives what `toJson` would. */
export function isPlainData(value: unknown, depth = 0): boolean {
  return typeof value === "object" && value !== null ? isPlainContainer(value, depth) : typeof value !== "bigint";
}

// Apart from `isPlainData`, so that V8 can inline the test of a scalar, which most members are.
function isPlainContainer(value: object, depth: number): boolean {
  if (depth === 100) return false;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) if (!isPlainData(value[index], depth + 1)) return false;
    return true;
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) return false;
  for (const key in value) if (!isPlainData((value as Record<string, unknown>)[key], depth + 1)) return false;
  return true;
}
