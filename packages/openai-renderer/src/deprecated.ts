// The names that json-schema-to-openai-typescript keeps for its earlier users.
import type { JSONSchema, ToolDefinition } from "@toolshape/schema-ast";
import { renderInputSchema, renderOutputSchema } from "./render-schema.ts";
import { renderToolsList } from "./render-tools.ts";

/** @deprecated Use `renderInputSchema`. */
export const renderJsonSchemaAsOpenAITypescript: (schema: JSONSchema) => string = renderInputSchema;

/** @deprecated Use `renderOutputSchema`. */
export const renderJsonSchemaAsOpenAIOutputTypescript: (schema: JSONSchema) => string = renderOutputSchema;

/** @deprecated Use `renderToolsList({ tools }, prefix)`. */
export function renderOpenAIConnectorTypescript(tools: readonly ToolDefinition[], prefix: string): string {
  return renderToolsList({ tools }, prefix);
}
