import type { JSONSchema, ToolDefinition } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import type { Shape } from "./shape.ts";
import { TEXT_KIND_NAMES } from "./text-kind.ts";

const OBSERVED = "Observed in earlier calls, not guaranteed";
const SAYS_NOTHING = new Set(["$schema", "title", "description", "type", "properties", "additionalProperties"]);

/** Whether a tool leaves its result unsaid: it has no output schema, or one that says no more than "an object". */
export function isUntyped({ outputSchema }: ToolDefinition): boolean {
  if (!isObject(outputSchema)) return true;
  const { type = "object", properties = {}, additionalProperties = true } = outputSchema;
  const isBlank = (schema: unknown): boolean =>
    schema === true || (isObject(schema) && Object.keys(schema).length === 0);
  const hasOtherKeywords = Object.keys(outputSchema).some((keyword) => !SAYS_NOTHING.has(keyword));
  return type === "object" && isBlank(properties) && isBlank(additionalProperties) && !hasOtherKeywords;
}

/** An output schema to declare a tool with. Nothing is ever checked against it. */
export function observedSchema(shape: Shape): JSONSchema {
  if (shape.any) return { description: `${OBSERVED}: its shape varies.` };
  const texts = shape.texts?.map((kind) => TEXT_KIND_NAMES[kind]).join(", or ");
  return { ...schemaOf(shape), description: texts ? `${OBSERVED}: ${texts}.` : `${OBSERVED}.` };
}

function schemaOf({ any, scalars = [], items, hasUnreadItems, fields, hasDataKeys, values }: Shape): object {
  if (any) return {};
  if (scalars.includes("bigint")) return { description: "May be a BigInt. Pass it on as it is, also for a string." };
  const members: object[] = scalars.map((type) => ({ type }));
  if (items) members.push({ type: "array", items: schemaOf(items) });
  if (hasUnreadItems) members.push({ type: "array" });
  if (values) members.push({ type: "object", additionalProperties: schemaOf(values) });
  if (fields) {
    const entries = Object.entries(fields);
    members.push({
      type: "object",
      properties: Object.fromEntries(entries.map(([name, field]) => [name, schemaOf(field)])),
      required: entries.filter(([, field]) => !field.isOptional).map(([name]) => name),
      additionalProperties: hasDataKeys,
    });
  }
  // What has only ever been null is surely something else at times.
  if (members.length === 1 && scalars[0] === "null") return {};
  return members.length > 1 ? { anyOf: members } : (members[0] ?? {});
}
