import { isDeepStrictEqual } from "node:util";
import { isObject } from "@toolshape/schema-ast/internal";
import type { WaitingCall } from "../types.ts";

export interface CodeInput {
  /** With `resume`, the script that was paused. */
  code: string;
  reasoning?: string;
  /** The id of a paused run. */
  resume?: string;
  /** With `resume`: the calls that wait. They come from the store, and never from the model. */
  calls?: WaitingCall[];
  /** With `resume`: the script goes on without those calls. */
  deny?: true;
}

/** What a user is asked to approve. */
export type PausedScript = Required<Pick<CodeInput, "code" | "calls">>;

type Validation = { value: CodeInput; issues?: undefined } | { issues: { message: string }[] };

export const NOT_PAUSED = "resume names no paused run. It may have expired.";

/** A Standard Schema, which the AI SDK takes without this package importing it. */
export interface CodeInputSchema {
  "~standard": {
    version: 1;
    vendor: string;
    types?: { input: unknown; output: CodeInput };
    validate(value: unknown): Validation | Promise<Validation>;
    jsonSchema: Record<"input" | "output", () => Record<string, unknown>>;
  };
}

/**
 * The SDK shows a user the input as this schema gives it back, so it fills in what a resume would run.
 * @param findPaused is given if runs can pause.
 */
export function codeInputSchema(findPaused?: (id: string) => Promise<PausedScript | undefined>): CodeInputSchema {
  // The AI SDK changes the object that it is given, so each caller gets its own.
  const toJsonSchema = (): Record<string, unknown> => ({
    type: "object",
    properties: {
      reasoning: { type: "string", description: "In a sentence, what the script is to do." },
      code: { type: "string", description: "The script." },
      ...(findPaused && {
        resume: { type: "string", description: "Instead of code: a paused run's id. The user is asked to approve." },
        deny: { type: "boolean", description: "With resume, after the user said no: go on without the calls." },
      }),
    },
    required: findPaused ? [] : ["code"],
    additionalProperties: false,
  });

  /** Only a resume waits, since some frameworks that take the SDK's tools refuse a schema that does. */
  function validate(input: unknown): Validation | Promise<Validation> {
    const given = isObject(input) ? input : {};
    const { code, reasoning, resume } = given;
    const why = typeof reasoning === "string" ? { reasoning } : {};
    if (findPaused && resume && typeof resume === "string") {
      return findPaused(resume).then((paused) => validateResume(given, paused, { resume, ...why }));
    }
    return typeof code === "string" ? { value: { code, ...why } } : refuse("code must be a string.");
  }

  function validateResume(
    given: Record<string, unknown>,
    paused: PausedScript | undefined,
    kept: Pick<CodeInput, "resume" | "reasoning">,
  ): Validation {
    const { code, calls, deny } = given;
    // The SDK also validates a chat's earlier calls, which must pass long after their runs have expired.
    const shown = calls === undefined ? undefined : ({ code, calls } as PausedScript);
    const script = paused ?? shown;
    if (!script) return refuse(NOT_PAUSED);
    if (shown && !isDeepStrictEqual(shown, script))
      return refuse("These are not the calls that wait. Send resume alone.");
    // In place, or the SDK would keep the model's input in the chat, and want these calls made from it ever after.
    for (const key of Object.keys(given)) delete given[key];
    return { value: Object.assign(given, { ...script, ...kept, ...(deny === true && ({ deny } as const)) }) };
  }

  const jsonSchema = { input: toJsonSchema, output: toJsonSchema };
  return { "~standard": { version: 1, vendor: "toolshape", validate, jsonSchema } };
}

function refuse(message: string): Validation {
  return { issues: [{ message }] };
}
