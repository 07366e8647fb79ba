import fc from "fast-check";
import { conditional } from "./support.ts";

// Schemas and values draw on the same few keys and scalars, so that they meet often.
const key = fc.constantFrom("a", "b", "length");
const scalar = fc.constantFrom(null, true, false, 1, -1.5, "a", "b");
const typeName = fc.constantFrom("string", "number", "integer", "boolean", "null", "object", "array");
const keys = fc.uniqueArray(key, { maxLength: 2 });
const count = fc.nat(3);

const mapOf = (name, member, maxKeys = 3) => fc.dictionary(name, member, { maxKeys, noNullPrototype: true });

export function values(depth = 2) {
  if (depth === 0) return scalar;
  const inner = values(depth - 1);
  return fc.oneof(scalar, fc.array(inner, { maxLength: 3 }), { arbitrary: mapOf(key, inner), weight: 2 });
}

function schemas(depth, dialect) {
  const leaves = [
    fc.record({ type: typeName }),
    fc.record({ type: fc.uniqueArray(typeName, { minLength: 1, maxLength: 4 }) }),
    fc.record({ enum: fc.uniqueArray(values(1), { minLength: 1, maxLength: 4, selector: JSON.stringify }) }),
    fc.record({ const: values(1) }),
    fc.record({ required: keys }),
    fc.record({ minItems: count, maxItems: count, minimum: count, maxLength: count }, { requiredKeys: [] }),
    fc.record({ description: fc.constantFrom("One", "Two */ three\nfour") }),
    fc.record({ $ref: fc.constantFrom("#", "#/definitions/A", "#/definitions/B") }),
  ];
  const combine = (groups) =>
    fc.array(fc.oneof(...groups), { minLength: 1, maxLength: 3 }).map((parts) => Object.assign({}, ...parts));
  if (depth === 0) return fc.oneof({ arbitrary: fc.oneof(...leaves), weight: 8 }, fc.boolean());

  const inner = schemas(depth - 1, dialect);
  const list = fc.array(inner, { minLength: 1, maxLength: 3 });
  const some = (keywords) => fc.record(keywords, { requiredKeys: Object.keys(keywords).slice(0, 1) });
  const object = some({ properties: mapOf(key, inner), required: keys, additionalProperties: inner });
  const ofDialect =
    dialect === "2020-12"
      ? [
          some({ prefixItems: list, items: inner, minItems: count }),
          some({ dependentSchemas: mapOf(key, inner, 2), dependentRequired: mapOf(key, keys, 2) }),
          some({ unevaluatedProperties: inner }),
          some({ unevaluatedItems: inner }),
        ]
      : [
          some({ items: list, additionalItems: inner, maxItems: count }),
          some({ dependencies: mapOf(key, fc.oneof(keys, inner), 2) }),
        ];
  return combine([
    ...leaves,
    ...ofDialect,
    object,
    object,
    some({ additionalProperties: inner }),
    some({ patternProperties: mapOf(fc.constantFrom("^a", "t"), inner, 2), propertyNames: inner }),
    some({ items: inner, contains: inner }),
    some({ allOf: list }),
    some({ anyOf: list }),
    some({ oneOf: list }),
    some({ not: inner }),
    fc
      .tuple(inner, fc.option(inner, { nil: undefined }), fc.option(inner, { nil: undefined, freq: 2 }))
      .map((clauses) => conditional(...clauses)),
  ]);
}

export function documents(dialect) {
  const $schema =
    dialect === "2020-12" ? "https://json-schema.org/draft/2020-12/schema" : "http://json-schema.org/draft-07/schema#";
  return fc
    .tuple(fc.oneof(schemas(2, dialect), schemas(3, dialect)), schemas(2, dialect), schemas(1, dialect))
    .map(([root, A, B]) => ({ $schema, ...root, definitions: { A, B } }));
}
