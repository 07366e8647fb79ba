import type { JSONValue } from "../json.ts";

export const MAX_DEPTH = 1000;
const MAX_KEYS_SHOWN = 20;

/** Told of each value before it is copied. To refuse one, it returns the fault, such as "is too large". */
export type ValueVisitor = (value: unknown, path: readonly (string | number)[]) => string | undefined;

/**
 * A copy that JSON.stringify can write and that loses nothing. A Map, Set, Error or byte array keeps its content, and
 * what JSON has no form for is spelled out: a BigInt as its digits, and `"NaN"`, `"Infinity"` and `"Invalid Date"`.
 * @throws TypeError that names the place of a cycle, a promise, or nesting past the limit.
 */
export function toJsonValue(root: unknown, visit?: ValueVisitor): JSONValue | undefined {
  return copyAsJson(root, visit, String);
}

/** The same, but BigInts stay, for `stringifyJson` or `withRawIntegers` to write. */
export function toExactJsonValue(root: unknown): JSONValue | undefined {
  return copyAsJson(root, undefined, (integer) => integer);
}

function copyAsJson(
  root: unknown,
  visit: ValueVisitor | undefined,
  copyBigInt: (integer: bigint) => JSONValue,
): JSONValue | undefined {
  const path: (string | number)[] = [];
  const ancestors: object[] = [];

  function copy(value: unknown): JSONValue | undefined {
    const fault = visit?.(value, path);
    if (fault) refuse(fault);
    if (typeof value === "bigint") return copyBigInt(value);
    if (typeof value !== "object" || value === null) return copyScalar(value);
    if (ancestors.includes(value)) refuse("is a circular reference");
    if (ancestors.length === MAX_DEPTH) refuse(`is nested more than ${MAX_DEPTH} deep`);
    if (value instanceof Promise) refuse("is a promise; await it first");
    ancestors.push(value);
    const copied = copyForm(jsonForm(value));
    ancestors.pop();
    return copied;
  }

  function copyForm(form: unknown): JSONValue | undefined {
    if (typeof form !== "object" || form === null) return copy(form);
    if (Array.isArray(form)) {
      const items: JSONValue[] = [];
      for (let index = 0; index < form.length; index++) items.push(copyMember(index, form[index]) ?? null);
      return items;
    }
    const copied: Record<string, JSONValue> = {};
    for (const key of Object.keys(form)) {
      const value = copyMember(key, (form as Record<string, unknown>)[key]);
      if (value === undefined) continue;
      if (key !== "__proto__") copied[key] = value;
      else Object.defineProperty(copied, key, { value, enumerable: true, writable: true, configurable: true });
    }
    return copied;
  }

  function copyMember(key: string | number, value: unknown): JSONValue | undefined {
    path.push(key);
    const copied = copy(value);
    path.pop();
    return copied;
  }

  function refuse(fault: string): never {
    const place = path.length > 0 ? `the value at ${path.slice(0, MAX_KEYS_SHOWN).join(".")}` : "it";
    throw new TypeError(`${place} ${fault}`);
  }

  return copy(root);
}

function copyScalar(value: unknown): JSONValue | undefined {
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  return typeof value === "function" || typeof value === "symbol" ? undefined : (value as JSONValue | undefined);
}

function jsonForm(value: object): unknown {
  if (value instanceof DataView) return [...new Uint8Array(value.buffer, value.byteOffset, value.byteLength)];
  // Before `toJSON`, which would set a Buffer apart from other byte arrays.
  if (ArrayBuffer.isView(value)) return [...(value as Uint8Array)];
  if (value instanceof Date && Number.isNaN(value.getTime())) return "Invalid Date";
  const { toJSON } = value as { toJSON?: unknown };
  const form: unknown = typeof toJSON === "function" ? toJSON.call(value) : value;
  if (typeof form !== "object" || form === null) return form;
  if (Array.isArray(form) || Object.getPrototypeOf(form) === Object.prototype) return form;
  if (form instanceof Map) return mapForm(form);
  if (form instanceof Error) return { ...form, name: form.name, message: form.message, cause: form.cause };
  if (form instanceof RegExp) return String(form);
  if (form instanceof ArrayBuffer) return [...new Uint8Array(form)];
  if (form instanceof String || form instanceof Number || form instanceof Boolean) return form.valueOf();
  return Symbol.iterator in form ? [...(form as Iterable<unknown>)] : form;
}

/** An object where its keys allow it, and else the pairs. */
function mapForm(map: Map<unknown, unknown>): unknown {
  const entries = [...map];
  const hasPlainKeys = entries.every(([key]) => ["string", "number", "bigint"].includes(typeof key));
  const object = hasPlainKeys && Object.fromEntries(entries);
  return object && Object.keys(object).length === entries.length ? object : entries;
}
