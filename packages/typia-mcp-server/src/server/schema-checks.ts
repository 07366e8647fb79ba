import { isObject, type JSONSchema, walk } from "@toolshape/schema-ast";
import { type Keywords, parseCopy } from "./schemas.ts";

/** What is wrong with a value, if anything. */
export type SchemaCheck = (value: unknown) => string | undefined;

/** @throws if the schema cannot be compiled. */
export type CompileCheck = (schema: JSONSchema) => SchemaCheck;

/** The JSON Schema validator that either SDK brings. */
type SdkValidator = new () => {
  getValidator(schema: Keywords): (value: unknown) => { errorMessage?: string | undefined };
};

const MAX_MESSAGE_LENGTH = 4000;

/** Checks by the SDK's own validator. They outlive a server, since stateless HTTP makes one for each request. */
export function schemaChecks(Validator: SdkValidator): CompileCheck {
  const compiled = new WeakMap<object, SchemaCheck>();
  return (schema) => {
    if (!isObject(schema)) return compile(Validator, schema);
    const check = compiled.get(schema) ?? compile(Validator, schema);
    compiled.set(schema, check);
    return check;
  };
}

function compile(Validator: SdkValidator, schema: JSONSchema): SchemaCheck {
  const root = parseCopy(schema);
  if (root.dialect === "draft-04") throw new Error("the MCP SDKs do not read draft 4");
  walk(root, (node) => {
    if (node.form !== "keywords") return;
    const keywords = node.source as Keywords;
    // Formats only annotate, and Ajv prints a warning for each that it does not know.
    delete keywords.format;
    // The first SDK reads every schema as draft 7, where `items` would govern the prefix too.
    if (node.prefixItems) delete keywords.items;
    // Ajv's message for `false` does not say which key it means; for a subschema it gives the path.
    if (node.additionalProperties?.form === "false") keywords.additionalProperties = { not: {} };
  });
  // A validator remembers each `$id`, so two tools cannot share one.
  const validate = new Validator().getValidator(root.source as Keywords);
  return (value) =>
    validate(value).errorMessage?.slice(0, MAX_MESSAGE_LENGTH).replaceAll("must NOT be valid", "is not allowed");
}
