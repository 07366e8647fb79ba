// The arguments that a script sent, read with their marks.
import type { CheckResult } from "@toolshape/schema-ast";
import { appendPointer, isObject } from "@toolshape/schema-ast/internal";
import { applyMarks, isOrdinaryNumber, type Mark, type Path } from "../runtime/wire/marks.ts";

const MAX_FAULTS = 20;

type Check = (args: unknown) => CheckResult | Promise<CheckResult>;

export interface ScriptArguments {
  args: unknown;
  /** Says which values would not arrive as they are. Such a call must not be sent. */
  refusal?: string;
  /** The values that also stand for a text: a parsed result, a text's wrapper, or a BigInt. */
  texts: Mark[];
  /** The parsed results that can be sent only as their text, since a decimal in them is rounded. */
  onlyAsText?: { path: Path; refusal: string }[];
}

export function readArguments(json: unknown, marks: Mark[]): ScriptArguments {
  const faults: string[] = [];
  const texts: Mark[] = [];
  const onlyAsText: ScriptArguments["onlyAsText"] = [];
  let parsed: Path | undefined;
  const args = applyMarks(json, marks, (value, [path, kind, text]) => {
    if (kind === "text" && path.length > 0) {
      texts.push([path, "text", text]);
      parsed = path;
    }
    if (kind === "wrapper" && path.length > 0) {
      const [member, ...others] = Object.values(Object(value));
      if (typeof member === "string" && others.length === 0) texts.push([path, "text", member]);
    }
    if (kind === "bigint") {
      texts.push([path, "text", String(value)]);
      return isOrdinaryNumber(Number(value)) ? Number(value) : BigInt(value as string);
    }
    const fault = faultOf(value, kind, text);
    if (!fault) return value;
    const refusal = `${path.join(".") || "The argument"} ${fault}`;
    if (kind === "rounded" && parsed?.every((key, depth) => key === path[depth]))
      onlyAsText.push({ path: parsed, refusal });
    else if (faults.length < MAX_FAULTS) faults.push(refusal);
    return value;
  });
  return { args, texts, onlyAsText, ...(faults.length > 0 && { refusal: faults.join("\n") }) };
}

function faultOf(value: unknown, kind: Mark[1], digits: string | undefined): string | undefined {
  if (kind === "date") return "is an invalid date, which JSON cannot carry.";
  if (kind === "number" && typeof value === "string") return `is ${value}, which JSON cannot carry.`;
  if (kind !== "rounded") return undefined;
  const rounded = digits ?? String(value);
  const remedy = rounded.includes(".")
    ? "No number holds them all. Pass its digits as a string, from the tool's text in String(result), or round it with toFixed()."
    : "Pass it on as it came, without Number(): as a BigInt, or as its text in String(result).";
  return `has ${rounded}, a long number that has lost its last digits. ${remedy}`;
}

/** Checks the arguments. Where the schema refuses a value that also stands for a text, it is offered that text. */
export async function checkWithTexts(
  args: unknown,
  { texts, onlyAsText }: ScriptArguments,
  check: Check,
): Promise<CheckResult> {
  const checked = await offerTexts(args, texts, check);
  if (!checked.success) return checked;
  const valueAt = (path: Path): unknown => path.reduce((holder, key) => Object(holder)[key], checked.data);
  const feedback = onlyAsText?.find(({ path }) => typeof valueAt(path) !== "string")?.refusal;
  return feedback ? { success: false, errors: [], feedback } : checked;
}

async function offerTexts(args: unknown, texts: Mark[], check: Check): Promise<CheckResult> {
  const asGiven = await check(args);
  if (asGiven.success) return asGiven;
  const refused = asGiven.errors.map((error) => `${isObject(error) ? error.path : ""}/`);
  const isRefused = ([path]: Mark): boolean => {
    const pointer = `${path.reduce<string>(appendPointer, "")}/`;
    // For a union of a string and an object, the faults of an object are listed within it.
    return refused.some((place) => pointer.startsWith(place) || place.startsWith(pointer));
  };
  const atFaults = texts.filter(isRefused);
  if (atFaults.length === 0) return asGiven;
  const first = await check(withTexts(args, atFaults));
  if (first.success || atFaults.length === texts.length) return first;
  // A check lists only its first faults.
  const second = await check(withTexts(args, texts));
  return second.success ? second : first;
}

/** Whether a value that stands for a text, such as `[1, 2]`, could pass for the bytes of a file. */
export function looksLikeBytes([, , text = ""]: Mark): boolean {
  return /^\s*\[[\d,\s]*\]\s*$/.test(text);
}

/** Where the schema takes a text, and a list only if its numbers are bytes, such a value is the text that it was. */
export async function withoutFalseBytes({ args, texts }: ScriptArguments, check: Check): Promise<unknown> {
  const lists = texts.filter(looksLikeBytes);
  if ((await check(applyMarks(structuredClone(args), lists, () => [256]))).success) return args;
  const asTexts = withTexts(args, lists);
  return (await check(asTexts)).success ? asTexts : args;
}

function withTexts(args: unknown, texts: Mark[]): unknown {
  // Inner places first, since an outer text takes their holder away.
  return applyMarks(structuredClone(args), texts.toReversed(), (_, [, , text]) => text);
}
