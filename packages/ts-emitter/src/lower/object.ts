import type { ASTNode } from "@toolshape/schema-ast";
import { ANY, NEVER, type Property, type Type } from "../model/type.ts";
import type { Lowering } from "./lowering.ts";
import { limitsKeys } from "./tags.ts";
import { plainUnevaluated } from "./unevaluated.ts";

const NO_PROPERTIES = new Map<string, ASTNode>();

export function hasObjectKeywords(node: ASTNode): boolean {
  return Boolean(
    node.properties ?? node.required ?? node.additionalProperties ?? node.patternProperties ?? node.propertyNames,
  );
}

/** The objects that a schema's own keywords admit. */
export function lowerObject(node: ASTNode, lowering: Lowering): Type {
  const unlisted = node.required && new Set(node.required);
  const properties: Property[] = [];
  for (const [name, schema] of node.properties ?? NO_PROPERTIES) {
    properties.push({ name, type: lowering.lower(schema), isRequired: unlisted?.delete(name) ?? false });
  }
  const others = lowerOthers(node, lowering);
  for (const name of unlisted ?? []) properties.push({ name, type: others?.kinds ? others : ANY, isRequired: true });
  if (limitsKeys(node)) lowering.warnLoose(node, "propertyNames", node.propertyNames);
  return lowering.table.object(properties, others);
}

function lowerOthers(node: ASTNode, lowering: Lowering): Type | undefined {
  const { table, exact } = lowering;
  if (node.propertyNames?.form === "false" && lowering.reads(node, "propertyNames")) return NEVER;
  const schema = node.additionalProperties ?? plainUnevaluated(node, "unevaluatedProperties", lowering);
  const additional = schema && lowering.lower(schema);
  if (node.patternProperties?.size) {
    lowering.warnLoose(node, "patternProperties");
    const matching = [...node.patternProperties].map(([pattern, matched]) =>
      table.documented({ paragraphs: [], tags: [`@keyPattern ${JSON.stringify(pattern)}`] }, lowering.lower(matched)),
    );
    return table.union([...matching, additional ?? (exact ? ANY : NEVER)]);
  }
  if (exact) return additional === ANY ? undefined : additional;
  // An empty `properties` lists nothing: generators write it for a free-form object.
  return additional ?? (node.properties?.size ? NEVER : undefined);
}
