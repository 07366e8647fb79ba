import { isPlainData, toExactJsonValue } from "@toolshape/schema-ast/internal";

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
  return isPlainJson(value) ? value : toExactJsonValue(value);
}
