// The keywords of a schema that hold no other schema, as their author meant them.
import { type ASTNode, type TypeName, withNumericBounds } from "@toolshape/schema-ast";
import { isUnicodePattern, parseJson } from "@toolshape/schema-ast/internal";
import { describesBytes } from "../document/content.ts";
import { entryOf } from "../document/document.ts";
import type { Schema } from "./schema.ts";

const QUOTED_SCALAR = /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/;
/** A pattern written as in JavaScript or PHP, `/^a$/i`. As it stands, no text matches it. */
const DELIMITED_PATTERN = /^\/(\^.*)\/([a-z]*)$/s;

/** `type`, `enum` and `const`. Most documents only imply the type of an object or array. */
export function shapeOf(node: ASTNode, impliesTypes: boolean): Schema {
  const source = entryOf(node.source);
  // Kubernetes calls such a value a string, and sends and takes numbers too.
  if (source.format === "int-or-string" || source["x-kubernetes-int-or-string"]) return { type: ["integer", "string"] };
  if (source.type === "file" || (!node.types && describesBytes(source))) return { type: "string" };
  const types = node.types ?? (impliesTypes ? impliedTypes(node) : []);
  const values = node.enum && meantValues(node.enum, types.join(), impliesTypes);
  return { type: types.length > 1 ? [...types] : types[0], enum: values && [...new Set(values)], const: node.const };
}

/** YAML reads the `1` of a string's enum as a number, and generators quote the `1` of an integer's. */
function meantValues(values: readonly unknown[], type: string, isLenient: boolean): readonly unknown[] | undefined {
  if (isLenient && values.length === 0) return undefined;
  const isText = (value: unknown): boolean => typeof value === "string";
  if (type === "string" && (isLenient || !values.some(isText))) {
    return values.map((value) => (typeof value === "object" ? value : String(value)));
  }
  if (!["integer", "number", "boolean"].includes(type) || !values.every(isText)) return values;
  return values.map((value) => (QUOTED_SCALAR.test(value as string) ? parseJson(value as string) : value));
}

/** An `enum` of scalars on an array is meant for its items. */
export function withItemValues(schema: Schema): Schema {
  if (schema.type !== "array" || !Array.isArray(schema.enum)) return schema;
  const { enum: values, ...others } = schema;
  const areScalars = values.length > 0 && values.every((value) => typeof value !== "object");
  return areScalars ? { ...others, items: { ...entryOf(schema.items), enum: values } } : schema;
}

function impliedTypes(node: ASTNode): TypeName[] {
  if (node.properties || node.additionalProperties) return ["object"];
  return node.items || node.prefixItems ? ["array"] : [];
}

export function constraintsOf(node: ASTNode): Schema {
  const { format, pattern: written, ...others } = withNumericBounds(node.constraints ?? {});
  const [, pattern = written, flags] = DELIMITED_PATTERN.exec(written ?? "") ?? [];
  // `int32` and `double` tell a model nothing that it needs.
  const isNumeric = format === "int-or-string" || node.types?.some((type) => type === "integer" || type === "number");
  return {
    ...others,
    pattern: pattern !== undefined && !flags && isUnicodePattern(pattern) ? pattern : undefined,
    format: describesBytes(entryOf(node.source)) ? "binary" : isNumeric ? undefined : format,
  };
}
