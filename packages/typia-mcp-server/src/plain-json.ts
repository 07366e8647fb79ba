import { isPlainData, toJsonValue } from "@toolshape/schema-ast/internal";

/** Writes digits into JSON as they are. Node has it since version 21. */
const { rawJSON } = JSON as { rawJSON?(digits: string): unknown };

/** Whether JSON.stringify would write a value exactly as it stands. */
export function isPlainJson(value: unknown): boolean {
  return isPlainData(value, isJsonScalar);
}

function isJsonScalar(value: unknown): boolean {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/**
 * A value as its receiver will read it: dates as strings, `undefined` members gone. BigInts stay, or become what
 * `convert` makes of them.
 * @throws TypeError for a cycle, which a transport would fail on without answering.
 */
export function asJson(value: unknown, convert = (integer: bigint): unknown => integer): unknown {
  if (isPlainJson(value)) return value;
  const integers: [path: (string | number)[], integer: bigint][] = [];
  const copy = toJsonValue(value, (member, path) => {
    if (typeof member === "bigint") integers.push([[0, ...path], member]);
    return undefined;
  });
  const holder: unknown[] = [copy];
  for (const [path, integer] of integers) {
    const key = path.pop() as string | number;
    const owner = path.reduce<object>((parent, step) => Reflect.get(parent, step), holder);
    Reflect.set(owner, key, convert(integer));
  }
  return holder[0];
}

/**
 * An integer in a form that the SDKs' JSON.stringify writes with all its digits.
 * @throws RangeError for a long one on Node 20.
 */
export function toWritable(integer: bigint): unknown {
  if (Number.isSafeInteger(Number(integer))) return Number(integer);
  if (!rawJSON) throw new RangeError("A structured result needs Node 22 or later to hold an integer beyond 2^53.");
  return rawJSON(String(integer));
}

/** The same for a schema's bound, where the nearest number will do on Node 20. */
export function toWritableBound(integer: bigint): unknown {
  return rawJSON ? toWritable(integer) : Number(integer);
}
