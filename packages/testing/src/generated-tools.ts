// Tools made of every keyword in every mixture, with a share of malformed values and of sizes around Codex's limits.
import type { McpToolDefinition } from "@toolshape/schema-ast";
import fc, { type Arbitrary } from "fast-check";

type Keywords = Record<string, unknown>;

const weighted = <Value>(...choices: [weight: number, arbitrary: Arbitrary<Value>][]): Arbitrary<Value> =>
  fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const keyword = (name: string, value: Arbitrary<unknown>): Arbitrary<Keywords> => value.map((it) => ({ [name]: it }));
const oneKeyword = (names: string, value: Arbitrary<unknown>): Arbitrary<Keywords> =>
  fc.constantFrom(...names.split(/\s+/)).chain((name) => keyword(name, value));
const merged = (...parts: Arbitrary<Keywords>[]): Arbitrary<Keywords> =>
  fc.tuple(...parts).map((objects) => Object.assign({}, ...objects));
const sometimes = (part: Arbitrary<Keywords>, oneIn: number): Arbitrary<Keywords> =>
  weighted([oneIn - 1, fc.constant({})], [1, part]);

const KEYS = ["a", "b", "id", "Z", "a-b", "a/b", "$x", "é", "😀", "～", "", "null", "1st", "__proto__", "type", "$ref"];
const TEXTS = ["", " ", "One.", "Two.", "a | b", "null", 'say "hi"', "x\ny", "x\r\n\r\n y \n", "x\ry", "é😀", "*/ \\"];
const SPACES = ["\u0085x\u00a0", "\ufeffx\u2028y\t", "\u001f\u007f"];
const TYPES = ["string", "number", "integer", "boolean", "null", "object", "array"];
const REFERENCES = `# #/$defs/a #/$defs/b #/$defs/a #/$defs/b #/definitions/a #/$defs/a~1b #/$defs/%C3%A9 #/%24defs/a
  #/$defs/missing #/properties/a #/properties/a/items #/$defs/a/properties/b #/properties/b/anyOf/0 #/properties/a/not
  #/properties/a/prefixItems/0 #/properties/a/additionalProperties #/properties #/$defs #name other.json#/$defs/a`;
const ALL_KEYWORDS = `type title description enum const default examples nullable properties required items prefixItems
  additionalProperties anyOf oneOf allOf $ref $defs $id minItems minimum format encrypted`;

const key = weighted([3, fc.constantFrom("a", "b")], [4, fc.constantFrom(...KEYS)]);
const padding = fc
  .tuple(fc.constantFrom("x", "é", "word \n"), fc.nat(3_000))
  .map(([unit, count]) => unit.repeat(count));
const text = weighted([30, fc.constantFrom(...TEXTS, ...SPACES)], [1, padding]);
const number = fc.constantFrom(0, 1, -3, 2.5, 1e-5, 1e-6, 1e-7, 2 ** 53, 1e19, -1e19, 1e20, 1e21, 1.5e300);
const scalar = weighted<unknown>([3, text], [2, number], [1, fc.constantFrom(true, false, null)]);
const value = weighted([6, scalar], [1, fc.array(scalar, { maxLength: 2 })], [1, table(scalar)]);
const longEnum = fc.nat(1_200).map((length) => Array.from({ length }, (_, index) => `v${index}`));
const longLiteral = fc.integer({ min: 5_000, max: 12_000 }).map((length) => "x".repeat(length));

function table(member: Arbitrary<unknown>, minLength = 0): Arbitrary<Keywords> {
  return fc.array(fc.tuple(key, member), { minLength, maxLength: 3 }).map(Object.fromEntries);
}

const leaf = weighted(
  [10, keyword("type", fc.constantFrom(...TYPES))],
  [2, keyword("type", fc.array(fc.constantFrom(...TYPES, "file"), { maxLength: 3 }))],
  [2, merged(fc.constant({ type: "string" }), keyword("enum", fc.array(scalar, { maxLength: 3 })))],
  [1, keyword("enum", weighted([2, fc.array(value, { maxLength: 3 })], [1, longEnum]))],
  [1, keyword("const", weighted([9, value], [1, longLiteral]))],
  [5, keyword("$ref", fc.constantFrom(...REFERENCES.split(/\s+/)))],
  [1, fc.constant({})],
);

const annotations = merged(
  sometimes(keyword("description", text), 3),
  sometimes(keyword("title", text), 8),
  sometimes(keyword("default", value), 6),
  sometimes(keyword("examples", fc.array(value, { maxLength: 2 })), 10),
  sometimes(oneKeyword("nullable uniqueItems readOnly", fc.boolean()), 6),
  sometimes(oneKeyword("minimum exclusiveMaximum multipleOf minItems maxItems minLength", fc.nat(9)), 6),
  sometimes(oneKeyword("format pattern $id $anchor", fc.constant("name")), 12),
  sometimes(oneKeyword(ALL_KEYWORDS, weighted([2, value], [1, fc.constant(null)])), 30),
);

function objectOf(child: Arbitrary<unknown>, minProperties = 0): Arbitrary<Keywords> {
  return merged(
    weighted<Keywords>([9, fc.constant({ type: "object" })], [1, fc.constant({})]),
    keyword("properties", table(child, minProperties)),
    sometimes(keyword("required", fc.uniqueArray(key, { maxLength: 2 })), 2),
    sometimes(keyword("additionalProperties", weighted([1, fc.boolean()], [1, child])), 4),
  );
}

function schemaOf(depth: number): Arbitrary<unknown> {
  if (depth === 0) return weighted<unknown>([20, merged(leaf, annotations)], [1, fc.boolean()]);
  const child = schemaOf(depth - 1);
  const list = fc.array(child, { maxLength: 3 });
  const body = weighted(
    [12, leaf],
    [10, objectOf(child)],
    [5, merged(fc.constant({ type: "array" }), keyword("items", weighted([30, child], [1, list])))],
    [7, oneKeyword("anyOf oneOf oneOf allOf", list)],
    [1, merged(sometimes(fc.constant({ type: "array" }), 2), keyword("prefixItems", list))],
    [1, oneKeyword("not if items", child)],
    [1, oneKeyword("patternProperties $defs", table(child))],
  );
  return merged(body, sometimes(body, 6), annotations);
}

const rootSchema = merged(
  weighted([9, objectOf(schemaOf(3), 1)], [1, schemaOf(2) as Arbitrary<Keywords>]),
  sometimes(keyword("$defs", table(schemaOf(2), 2)), 2),
  sometimes(keyword("definitions", table(schemaOf(1))), 6),
  sometimes(annotations, 4),
);

const tool = merged(
  keyword("name", fc.constantFrom("tool", "a-b.c", "_x", "é😀", "9", "n".repeat(109), "n".repeat(130))),
  sometimes(keyword("description", text), 2),
  keyword("inputSchema", rootSchema),
  sometimes(keyword("outputSchema", rootSchema), 2),
);

/** The same tools for the same seed, each with a name of its own. */
export function generateTools(count: number, seed: number): McpToolDefinition[] {
  const tools = fc.sample(tool, { numRuns: count, seed, unbiased: true });
  return JSON.parse(JSON.stringify(tools.map((it, index) => ({ ...it, name: `${it.name}_${index}` }))));
}
