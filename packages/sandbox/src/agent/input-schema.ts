import { isObject } from "@toolshape/schema-ast";

export interface CodeInput {
  code: string;
  reasoning?: string;
}

type Validation = { value: CodeInput; issues?: undefined } | { issues: { message: string }[] };

/** A Standard Schema, which the AI SDK takes without this package importing it. */
export interface CodeInputSchema {
  "~standard": {
    version: 1;
    vendor: string;
    types?: { input: unknown; output: CodeInput };
    validate(value: unknown): Validation;
    jsonSchema: Record<"input" | "output", () => Record<string, unknown>>;
  };
}

// The AI SDK changes the object that it is given, so each caller gets its own.
const toJsonSchema = (): Record<string, unknown> => ({
  type: "object",
  properties: {
    reasoning: { type: "string", description: "In a sentence, what the script is to do." },
    code: { type: "string", description: "The script." },
  },
  required: ["code"],
  additionalProperties: false,
});

function validate(value: unknown): Validation {
  if (!isObject(value) || typeof value.code !== "string") return { issues: [{ message: "code must be a string." }] };
  const { code, reasoning } = value;
  return { value: typeof reasoning === "string" ? { code, reasoning } : { code } };
}

export const codeInputSchema: CodeInputSchema = {
  "~standard": { version: 1, vendor: "toolshape", validate, jsonSchema: { input: toJsonSchema, output: toJsonSchema } },
};
