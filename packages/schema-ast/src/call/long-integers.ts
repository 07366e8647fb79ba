// Integers beyond 2^53 where others read and write plain JSON, as the SDKs do: it rounds them, and refuses a BigInt.
import { canonicalJson, findNested } from "../json.ts";
import { ToolError } from "../tool-error.ts";
import { parseJson } from "./exact-json.ts";

/** From here on JSON writes a number with an exponent. */
const EXPONENT_FROM = 1e21;
/** A figure such as 1e18, 6.02e23 or the milliseconds of a date as nanoseconds has no more significant digits. */
const ROUND_FIGURE = /^-?\d(\.\d{1,12})?e/;

/** Writes digits into JSON as they are. Node has it since version 21. */
const { rawJSON } = JSON as { rawJSON?(digits: string): unknown };

/**
 * Whether a number that JSON.parse has read may be a long integer that lost digits. It has two signs: many significant
 * digits, and a size that is written without an exponent. Where a float is welcome it takes both, and else either.
 */
export function mayBeRounded(value: unknown, { isFloatWelcome = false } = {}): boolean {
  if (typeof value !== "number" || !Number.isInteger(value) || Number.isSafeInteger(value)) return false;
  const signs = [!ROUND_FIGURE.test(value.toExponential()), Math.abs(value) < EXPONENT_FROM];
  return isFloatWelcome ? signs.every(Boolean) : signs.some(Boolean);
}

/**
 * A JSON value in a form that JSON.stringify writes with every digit. What holds no BigInt is not copied.
 * @param onNode20 gives what stands for a long integer where none can be written. By default that is a RangeError.
 */
export function withRawIntegers<Value>(value: Value, onNode20: (integer: bigint) => unknown = refuseToWrite): Value {
  const convert = (member: unknown): unknown => {
    if (typeof member === "bigint") {
      if (Number.isSafeInteger(Number(member))) return Number(member);
      return rawJSON ? rawJSON(String(member)) : onNode20(member);
    }
    if (!holdsBigInt(member)) return member;
    if (Array.isArray(member)) return member.map(convert);
    return Object.fromEntries(Object.entries(member as object).map(([key, inner]) => [key, convert(inner)]));
  };
  return convert(value) as Value;
}

function holdsBigInt(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return typeof value === "bigint";
  return Object.values(value).some(holdsBigInt);
}

function refuseToWrite(integer: bigint): never {
  throw new RangeError(`It takes Node 22 or later to write the integer ${integer}, which is beyond 2^53.`);
}

/**
 * Where an MCP result's structured content may have lost digits, it is read again from the text that repeats it.
 * @throws ToolError, whose message ends in `advice`, if a successful result has no such text.
 */
export function withExactIntegers(result: Record<string, unknown>, advice: string): Record<string, unknown> {
  const { structuredContent, content, isError } = result;
  if (!mayHaveLostDigits(structuredContent)) return result;
  const texts = Array.isArray(content) ? content.map((block) => block?.text) : [];
  const copy = texts.find((text) => isJsonOf(text, structuredContent));
  if (copy !== undefined) return { ...result, structuredContent: parseJson(copy) };
  if (isError) return { ...result, structuredContent: undefined };
  const message = `The tool ran, but its result has an integer too long for this MCP client to read exactly. ${advice}`;
  // Not a refusal, which would invite a retry.
  throw new ToolError(message, { effect: "unknown" });
}

export function mayHaveLostDigits(value: unknown): boolean {
  return findNested(value, (member) => mayBeRounded(member)) !== undefined;
}

function isJsonOf(text: string, value: unknown): boolean {
  try {
    return canonicalJson(JSON.parse(text)) === canonicalJson(value);
  } catch {
    return false;
  }
}
