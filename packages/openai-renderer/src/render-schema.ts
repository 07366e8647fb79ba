import { type JSONSchema, parseSchema } from "@toolshape/schema-ast";
import { renderInput } from "./chatgpt/input.ts";
import { renderOutput } from "./chatgpt/output.ts";
import { Losses } from "./shared/losses.ts";

/**
 * The type that ChatGPT shows for a tool's arguments. `renderTool` also says what it loses.
 * @throws ParserError if the value is not a schema, or is past a limit.
 */
export function renderInputSchema(schema: JSONSchema): string {
  return renderInput(parseSchema(schema), new Losses("chatgpt"));
}

/**
 * The type that ChatGPT shows for a tool's result.
 * @throws ParserError if the value is not a schema, or is past a limit.
 */
export function renderOutputSchema(schema: JSONSchema): string {
  return renderOutput(parseSchema(schema), new Losses("chatgpt"));
}
