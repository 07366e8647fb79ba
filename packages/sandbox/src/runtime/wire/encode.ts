// Values on their way out of the host, and between the host and the worker's argument checks.
import { holdsRoundedDecimal, isPlainData, roundedDecimalsOf, toJsonValue } from "@toolshape/schema-ast/internal";
import { applyMarks, isOrdinaryNumber, type Mark, type MarkedJson } from "./marks.ts";

/** A string is a tool's own JSON text, which the script gets parsed. It is quoted only where it must be. */
export type Encoded = MarkedJson | string;

export function jsonOf(value: Encoded): string {
  return typeof value === "string" ? value : (value.json ?? "");
}

export function asMarkedJson(value: Encoded): MarkedJson {
  return typeof value === "string" ? { json: JSON.stringify(value), marks: [[[], "json"]] } : value;
}

/** @throws TypeError for a cycle, a promise, or nesting past the limit. */
export function encode(value: unknown): MarkedJson {
  if (isPlainData(value, needsNoMark) && !holdsRoundedDecimal(value)) return { json: JSON.stringify(value) };
  const marks: Mark[] = [];
  const decimals: Mark[] = [];
  const copy = toJsonValue(value, (member, path) => {
    if (typeof member === "bigint") marks.push([[...path], isOrdinaryNumber(Number(member)) ? "number" : "bigint"]);
    else if (typeof member === "number" && !isOrdinaryNumber(member)) marks.push([[...path], "number"]);
    for (const [key, written] of roundedDecimalsOf(member)) decimals.push([[...path, key], "text", written]);
    return undefined;
  });
  // A script that has seen all their digits refuses to send them on rounded.
  applyMarks(copy, decimals, (_, [path, , written]) => marks.push([path, "number"]) && written);
  return { json: JSON.stringify(copy), ...(marks.length > 0 && { marks }) };
}

/** A value with its marks, as the text of one frame. */
export function pack(value: object): string {
  const { json, marks = [] } = encode(value);
  return `[${json},${JSON.stringify(marks)}]`;
}

export function unpack<Value>(text: string): Value {
  const [value, marks] = JSON.parse(text);
  return applyMarks(value, marks, (written, [, kind]) =>
    (kind === "bigint" ? BigInt : Number)(written as string),
  ) as Value;
}

/** A BigInt and a number that is not ordinary each need a mark. */
function needsNoMark(scalar: unknown): boolean {
  return typeof scalar === "number" ? isOrdinaryNumber(scalar) : typeof scalar !== "bigint";
}
