// How right and how small emitted types are. The emitter's tests and its benchmark both judge by these.
import type { JSONSchema, McpToolDefinition } from "@toolshape/schema-ast";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { compile } from "./compile.ts";
import { readReference } from "./reference-data.ts";

export interface SuiteGroup {
  file: string;
  description: string;
  /** The schema states a type, or lists its values. */
  typed: boolean;
  schema: JSONSchema;
  tests: { description: string; data: unknown; valid: boolean }[];
}

export interface Trial {
  /** Declares the type `T`. */
  code: string;
  instances: unknown[];
}

export interface Verdict {
  /** Errors in the declaration itself. */
  errors: string[];
  /** For each instance, whether `const x: T = instance` compiles. */
  accepted: boolean[];
}

export interface Share {
  passed: number;
  total: number;
}

export function readSuite(): SuiteGroup[] {
  return JSON.parse(readReference("json-schema-suite.json"));
}

/** Compiles many trials in one program, each as a module of its own. */
export function judge(trials: Trial[]): Verdict[] {
  const files = trials.map(({ code, instances }, index) => {
    const lines = instances.map((instance, number) => `export const x${number}: T = ${JSON.stringify(instance)};`);
    return [`${index}.ts`, [...lines, code, "export {};"].join("\n")];
  });
  const errorsByFile = Map.groupBy(compile(Object.fromEntries(files)), ({ file }) => file);
  return trials.map(({ instances }, index) => {
    const errors = errorsByFile.get(`${index}.ts`) ?? [];
    return {
      errors: errors.filter(({ line }) => line > instances.length).map(({ message }) => message),
      accepted: instances.map((_, number) => !errors.some(({ line }) => line === number + 1)),
    };
  });
}

/** The suite's valid instances that compile, and its invalid ones that do not. A broken declaration scores nothing. */
export function scoreSuite(declarations: string[]): Record<"valid" | "invalid" | "typedInvalid", Share> {
  const suite = readSuite();
  const verdicts = judge(
    suite.map(({ tests }, index) => ({ code: declarations[index] ?? "", instances: tests.map(({ data }) => data) })),
  );
  const outcomes = suite.flatMap(({ typed, tests }, index) => {
    const { errors, accepted } = verdicts[index] as Verdict;
    return tests.map(({ valid }, number) => ({
      typed,
      valid,
      passed: errors.length === 0 && accepted[number] === valid,
    }));
  });
  const shareOf = (chosen: typeof outcomes): Share => ({
    passed: chosen.filter(({ passed }) => passed).length,
    total: chosen.length,
  });
  return {
    valid: shareOf(outcomes.filter(({ valid }) => valid)),
    invalid: shareOf(outcomes.filter(({ valid }) => !valid)),
    typedInvalid: shareOf(outcomes.filter(({ valid, typed }) => !valid && typed)),
  };
}

/** The o200k tokens of each list's declarations over those of its minified JSON: in total, and for the median list. */
export function tokenRatios(lists: McpToolDefinition[][], declarations: string[]): { total: number; median: number } {
  const tokensOf = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const declared = declarations.map(tokensOf);
  const json = lists.map((tools) =>
    tokensOf(
      JSON.stringify(
        tools.map(({ name, description, inputSchema, outputSchema }) => ({
          name,
          description,
          inputSchema,
          outputSchema,
        })),
      ),
    ),
  );
  const ratios = declared.map((tokens, index) => tokens / (json[index] as number)).sort((a, b) => a - b);
  return { total: sum(declared) / sum(json), median: ratios[Math.floor(ratios.length / 2)] as number };
}
