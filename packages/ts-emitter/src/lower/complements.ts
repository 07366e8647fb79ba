import type { ASTNode, JSONValue } from "@toolshape/schema-ast";
import { ALL_KINDS, Kind, type Kinds, kindsNamed } from "../model/kinds.ts";
import { ANY, ANY_OBJECT, NEVER, NULL, type Type } from "../model/type.ts";
import type { Lowering } from "./lowering.ts";

const UNREAD_KEYWORDS: [Kinds, string][] = [
  [Kind.string, "minLength maxLength pattern"],
  [Kind.number, "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf"],
  [Kind.string | Kind.number, "format"],
  [Kind.array, "items prefixItems additionalItems unevaluatedItems contains minItems maxItems uniqueItems"],
  [Kind.object, "additionalProperties patternProperties propertyNames unevaluatedProperties"],
  [Kind.object, "minProperties maxProperties dependencies dependentRequired dependentSchemas"],
  [ALL_KINDS, "oneOf if $ref $dynamicRef $recursiveRef"],
];

/** For each keyword that has no complement of its own here, the kinds of value that it can refuse. */
const REFUSABLE_KINDS: ReadonlyMap<string, Kinds> = new Map(
  UNREAD_KEYWORDS.flatMap(([kinds, keywords]) => keywords.split(" ").map((keyword) => [keyword, kinds] as const)),
);

/** Types that admit every value which a schema refuses, and as few others as TypeScript allows. */
export class Complements {
  private readonly lowering: Lowering;
  private readonly known = new Map<ASTNode, Type>();

  constructor(lowering: Lowering) {
    this.lowering = lowering;
  }

  of(node: ASTNode): Type {
    if (node.form !== "keywords") return node.form === "true" ? NEVER : ANY;
    const complement = this.known.get(node) ?? this.ofKeywords(node);
    this.known.set(node, complement);
    return complement;
  }

  lacking(name: string): Type {
    return this.lowering.table.object([{ name, type: NEVER, isRequired: false }], undefined);
  }

  /** A value is refused when any one keyword refuses it. */
  private ofKeywords(node: ASTNode): Type {
    const { lowering } = this;
    const { table } = lowering;
    const ways = (node.required ?? []).map((name) => this.lacking(name));
    for (const [name, schema] of node.properties ?? []) {
      const type = this.of(schema);
      // No type can rule out one tag among all strings.
      if (type === ANY) ways.push(ANY_OBJECT);
      else if (type !== NEVER) ways.push(table.object([{ name, type, isRequired: true }], undefined));
    }
    if (node.const !== undefined) ways.push(this.ofValues([node.const]));
    if (node.enum) ways.push(this.ofValues(node.enum));
    if (node.not) ways.push(lowering.lower(node.not));
    for (const branch of node.allOf ?? []) ways.push(this.of(branch));
    const alternatives = node.anyOf?.map((branch) => this.of(branch));
    if (alternatives) ways.push(lowering.intersect(alternatives, node));

    const union = table.union(ways);
    const members = union.shape.form === "union" ? union.children : [union];
    let wholeKinds = node.types ? ALL_KINDS & ~kindsNamed(node.types.filter((name) => name !== "integer")) : 0;
    for (const keyword of Object.keys(node.source as object)) wholeKinds |= REFUSABLE_KINDS.get(keyword) ?? 0;
    for (const member of members) if (member.isBlank) wholeKinds |= member.kinds;
    return table.union([table.ofKinds(wholeKinds), ...members.filter(({ kinds }) => kinds & ~wholeKinds)]);
  }

  /** Only null and the booleans are few enough to be ruled out one by one. */
  private ofValues(values: JSONValue[]): Type {
    const { table } = this.lowering;
    const booleans = [true, false].filter((value) => !values.includes(value));
    return table.union([
      table.ofKinds(ALL_KINDS & ~Kind.boolean & ~Kind.null),
      booleans.length === 2 ? table.ofKinds(Kind.boolean) : table.union(booleans.map((value) => table.literal(value))),
      values.includes(null) ? NEVER : NULL,
    ]);
  }
}
