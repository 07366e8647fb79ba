import type { Constraints, JSONValue, TypeName } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { typeOf } from "../values.ts";

/** What a schema of any dialect asserts, in the keywords of 2020-12. `const` and `false` are spelled with `enum`. */
export interface Schema extends Constraints {
  /** Not `type`, which Ajv would test by itself, and find a BigInt no integer. */
  types?: TypeName[];
  enum?: JSONValue[];
  properties?: Record<string, Schema>;
  required?: string[];
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema;
  unevaluatedProperties?: Schema;
  propertyNames?: Schema;
  prefixItems?: Schema[];
  items?: Schema;
  unevaluatedItems?: Schema;
  contains?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  not?: Schema;
  if?: Schema;
  then?: Schema;
  else?: Schema;
  /** A resolved `$ref`. Behind a function, its target is compiled only when a value reaches it. */
  reference?: () => Schema;
}

export type Key = string | number;

export const NOTHING: Schema = { enum: [] };

/** A schema and all that it includes unconditionally, through references and `allOf`. */
export function partsOf(schema: Schema): Schema[] {
  const parts = new Set([schema]);
  for (const { reference, allOf = [] } of parts) {
    if (reference) parts.add(reference());
    for (const member of allOf) parts.add(member);
  }
  return [...parts];
}

/** Whether a schema's own `type` and `enum` leave room for values of this one's type. */
export function admitsTypeOf(schema: Schema, value: unknown): boolean {
  const type = typeOf(value);
  const isNamed = schema.types?.some((name) => name === type || (name === "integer" && type === "number")) ?? true;
  return isNamed && (schema.enum?.some((member) => typeOf(member) === type) ?? true);
}

export function unionsOf({ anyOf, oneOf }: Schema): Schema[][] {
  return [anyOf, oneOf].filter((members) => members !== undefined);
}

/** The entries of an object or array; other values have none. An array may be huge, and is not copied. */
export function entriesOf(value: unknown): Iterable<[Key, unknown]> {
  if (Array.isArray(value)) return value.entries();
  return isObject(value) ? Object.entries(value) : [];
}

export function hasKey(value: unknown, key: string): value is Record<string, unknown> {
  return isObject(value) && Object.hasOwn(value, key) && value[key] !== undefined;
}

export function propertyOf({ properties }: Schema, key: string): Schema | undefined {
  return properties && Object.hasOwn(properties, key) ? properties[key] : undefined;
}

export function include(schema: Schema, part: Schema): void {
  schema.allOf ??= [];
  schema.allOf.push(part);
}
