// Which calls one tool is sent.
import { type JSONSchema, parseSchema, stringifyJson, type Tool } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { adaptToolsList, type Target } from "@toolshape/validator";
import fc from "fast-check";
import { choicesFor, type Setting } from "./choices.ts";

const RANDOM_CALLS = 20;
const CALLS_FOR_A_TARGET = 10;

export interface Inputs {
  /** Examples, defaults, known ids and edges. The first is the plainest call. */
  chosen: unknown[];
  random: unknown[];
  /** Each is meant to break one rule. */
  invalid: unknown[];
  /** What the targets' forms allow, as a model sends it and as `adapt` restores it. Some of it is invalid. */
  adapted: unknown[];
}

/** @throws ParserError if the schema cannot be read. */
export function inputsFor(tool: Tool, setting: Setting, runSeed: number, targets: Target[]): Inputs {
  const { valid, invalid, random } = choicesFor(parseSchema(tool.parameters), setting);
  // Tools with one schema would otherwise get the same values, and a file would be written where a folder was made.
  const seed = [...tool.name].reduce((hash, character) => Math.imul(hash, 31) + character.charCodeAt(0), runSeed) | 0;
  const adapted = targets.flatMap((target) => {
    const list = { tools: [{ name: "tool", inputSchema: tool.parameters }] };
    const { tools, restore } = adaptToolsList(list, { target });
    if (tools[0]?.inputSchema === tool.parameters) return [];
    const choices = choicesFor(parseSchema(tools[0]?.inputSchema as JSONSchema), setting);
    const calls = [...choices.valid.slice(0, 2), ...fc.sample(choices.random, { seed, numRuns: CALLS_FOR_A_TARGET })];
    return calls.flatMap((args) => [args, restore("tool", args).args]);
  });
  return { chosen: valid, random: fc.sample(random, { seed, numRuns: RANDOM_CALLS }), invalid, adapted };
}

/**
 * An input differs from the plainest call in one respect. This makes it differ so from a call that has worked, since
 * an edge shows nothing while the id beside it is refused.
 */
export function rebased(input: unknown, plainest: unknown, working: unknown): unknown {
  if (!isObject(input) || !isObject(plainest) || !isObject(working)) return input;
  const isPlain = (key: string): boolean => stringifyJson(input[key]) === stringifyJson(plainest[key]);
  return { ...input, ...Object.fromEntries(Object.entries(working).filter(([key]) => isPlain(key))) };
}
