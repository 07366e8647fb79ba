import type { ASTNode, JSONSchema } from "@toolshape/schema-ast";
import { editSchema, type Keywords, toKeywords } from "../json.ts";
import { perSchema } from "../memoize.ts";

/** What is wrong with a value, if anything. */
export type SchemaCheck = (value: unknown) => string | undefined;

/** @throws if the schema cannot be compiled. */
export type CompileCheck = (schema: JSONSchema) => SchemaCheck;

/** The JSON Schema validator that either SDK brings. */
type SdkValidator = new () => {
  getValidator(schema: Keywords): (value: unknown) => { errorMessage?: string | undefined };
};

const MAX_MESSAGE_LENGTH = 4000;

/** The first SDK reads every schema as draft 7; the second reads it as what it declares. */
export function schemaChecks(Validator: SdkValidator, dialect: "draft-07" | "declared"): CompileCheck {
  const compile = perSchema((schema: Keywords): SchemaCheck => {
    const adapted = editSchema(schema, (keywords, node) => {
      adaptToAjv(keywords, node);
      if (dialect === "draft-07" && node.prefixItems) {
        [keywords.items, keywords.additionalItems] = [keywords.prefixItems, keywords.items];
      }
    });
    // A validator remembers each `$id`, so two tools cannot share one.
    const validate = new Validator().getValidator(adapted);
    return (value) =>
      validate(value).errorMessage?.slice(0, MAX_MESSAGE_LENGTH).replaceAll("must NOT be valid", "is not allowed");
  });
  return (schema) => compile(toKeywords(schema));
}

function adaptToAjv(keywords: Keywords, node: ASTNode): void {
  if (node.dialect === "draft-04") throw new Error("the MCP SDKs do not read draft 4");
  // Formats only annotate, and Ajv prints a warning for each that it does not know.
  delete keywords.format;
  // Ajv's message for `false` does not say which key it means; for a subschema it gives the path.
  if (node.additionalProperties?.form === "false") keywords.additionalProperties = { not: {} };
  // Ajv divides in binary, which is exact for a step of 0.25 but makes 19.99 no multiple of 0.01.
  if (!Number.isInteger((node.constraints?.multipleOf ?? 1) * 1024)) delete keywords.multipleOf;
  for (const key of node.properties?.keys() ?? []) {
    if (key in Object.prototype && !node.required?.includes(key)) matchOwnKeyOnly(keywords, key);
  }
}

/** Under `properties`, Ajv takes the `constructor` that every object inherits for one that was given. */
function matchOwnKeyOnly(keywords: Keywords, key: string): void {
  const properties = keywords.properties as Keywords;
  keywords.patternProperties = { ...(keywords.patternProperties as Keywords), [`^${key}$`]: properties[key] };
  properties[key] = true;
}
