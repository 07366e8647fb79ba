import { isPlainData, toJsonValue } from "@toolshape/schema-ast/internal";

/** Whether JSON.stringify would write a value exactly as it stands. */
export function isPlainJson(value: unknown): boolean {
  return isPlainData(value, isJsonScalar);
}

function isJsonScalar(value: unknown): boolean {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/**
 * A value as its receiver will read it: dates as strings, `undefined` members gone. BigInts stay.
 * @throws TypeError for a cycle, which a transport would fail on without answering.
 */
export function asJson(value: unknown): unknown {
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
    Reflect.set(owner, key, integer);
  }
  return holder[0];
}
