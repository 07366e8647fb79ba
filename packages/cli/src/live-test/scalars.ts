// The strings and numbers to try. They are to find bugs and do no harm, so they avoid real hosts, `..` and commands.
import { type Constraints, withNumericBounds } from "@toolshape/schema-ast";
import { toRegExp } from "@toolshape/schema-ast/internal";
import fc from "fast-check";
import type { Choices, Setting } from "./choices.ts";
import { wordsOf } from "./seen-values.ts";

const LONG_TEXT = 5_000;
const EDGE_TEXTS = ["", " ", "Two words", "0", `it's (a "test`, "é日本😀", "%", "line\nbreak", "constructor"];
const LETTERS = fc.constantFrom(..."abcXYZ019 _-é😀");

/** `.invalid` never resolves (RFC 6761), and the addresses are reserved for documentation (RFC 5737, RFC 3849). */
const HOST = "toolshape.invalid";
const BY_FORMAT = new Map<string | undefined, string[]>([
  ...["uri", "url", "iri", "uri-reference"].map((format): [string, string[]] => [format, [`https://${HOST}/a`]]),
  ["hostname", [HOST]],
  ["email", [`test@${HOST}`]],
  ["ipv4", ["192.0.2.1"]],
  ["ipv6", ["2001:db8::1"]],
  ["uuid", ["123e4567-e89b-42d3-a456-426614174000"]],
  ["date-time", ["2024-02-29T12:00:00Z", "1970-01-01T00:00:00Z", "9999-12-31T23:59:59Z"]],
  ["date", ["2024-02-29", "1970-01-01", "9999-12-31"]],
  ["time", ["12:00:00Z"]],
  ["duration", ["PT0S"]],
]);
const FORMAT_BY_NAME = new Map([
  ...["url", "uri", "endpoint", "link", "webhook"].map((word): [string, string] => [word, "uri"]),
  ...["host", "hostname", "domain"].map((word): [string, string] => [word, "hostname"]),
  ["ip", "ipv4"],
  ["email", "email"],
]);
const ADDRESS_FORMAT = /^(ur[il]|iri|host|email|ip)/;

/** A tool that waits as long as it was told to does not hang, so it is told the least. */
export function asksToWait(name: string): boolean {
  return wordsOf(name).some((word) => ["duration", "delay", "sleep", "wait"].includes(word));
}

export function stringChoices(constraints: Constraints, name: string, { seen }: Setting): Choices {
  const { minLength = 0, maxLength = Infinity, pattern } = constraints;
  const format = BY_FORMAT.has(constraints.format)
    ? constraints.format
    : FORMAT_BY_NAME.get(wordsOf(name).at(-1) ?? "");
  // An address in a result is somebody's.
  const known = ADDRESS_FORMAT.test(format ?? "") ? [] : seen(name).map(String);
  const formatted = BY_FORMAT.get(format);
  if (formatted) {
    const valid = [...known, ...formatted, ...(constraints.format ? [] : [""])];
    return { valid, invalid: [], random: fc.constantFrom(...valid) };
  }

  const isShort = (length: number): boolean => length >= 0 && length <= LONG_TEXT;
  const ofLength = (length: number): string => "a".repeat(Math.min(length, LONG_TEXT));
  const invalid = [minLength - 1, maxLength + 1].filter(isShort).map(ofLength);
  const texts = [...known, "test".padEnd(Math.min(minLength, LONG_TEXT), "a").slice(0, maxLength), ...EDGE_TEXTS];
  const fitting = [...texts, ofLength(minLength), ofLength(maxLength)].filter(
    ({ length }) => length >= minLength && length <= maxLength,
  );
  const expression = pattern === undefined ? undefined : (toRegExp(pattern, "u") ?? toRegExp(pattern, ""));
  if (!expression) {
    const least = Math.min(minLength, maxLength, LONG_TEXT);
    const random = fc.string({ unit: LETTERS, minLength: least, maxLength: Math.min(maxLength, least + 12) });
    return { valid: fitting, invalid, random: known.length > 0 ? fc.oneof(fc.constantFrom(...known), random) : random };
  }
  const matching = [...fitting.filter((text) => text.length < 100 && expression.test(text)), ...samplesOf(expression)];
  const valid = matching.length > 0 ? matching : ["test"];
  return { valid, invalid: ["no match", ...invalid], random: fc.constantFrom(...valid) };
}

/** None where the library cannot follow the pattern, as with lookaround. */
function samplesOf(expression: RegExp): string[] {
  try {
    const samples = fc.sample(fc.stringMatching(expression, { size: "xsmall" }), { seed: 1, numRuns: 20 });
    // A loose pattern also yields what the other strings avoid.
    return samples.filter((text) => !/[;|&`$<>*~]|\.\.|:\/\//.test(text)).slice(0, 6);
  } catch {
    return [];
  }
}

export function numberChoices(
  constraints: Constraints,
  type: string,
  name: string,
  { seen, isWrite }: Setting,
): Choices {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = withNumericBounds(constraints);
  const step = Number(multipleOf ?? (type === "integer" ? 1 : 2 ** -10));
  const largest = isWrite ? 100 : Number.MAX_SAFE_INTEGER;
  const low = Math.max(Number(minimum ?? -Infinity), Number(exclusiveMinimum ?? -Infinity) + step);
  const high = Math.min(Number(maximum ?? Infinity), Number(exclusiveMaximum ?? Infinity) - step);
  const fit = (value: number): number => Math.max(low, Math.min(high, Math.round(value / step) * step));
  if (asksToWait(name)) return { valid: [fit(0)], invalid: [], random: fc.constant(fit(0)) };

  const known = seen(name).map(Number).filter(Number.isFinite);
  const edges = [1, 0, -1, 0.5, 100, largest, -largest].map(fit);
  // Zod bounds every integer by the safe range, which is no rule of the tool's.
  const invalid = [low - 1, high + 1].filter((value) => Math.abs(value) < Number.MAX_SAFE_INTEGER);
  return {
    valid: [...new Set([...known, ...edges])],
    invalid,
    random: fc.integer({ min: -40, max: 400 }).map((quarters) => fit(Math.max(low, 0) + quarters / 4)),
  };
}
