import type { ASTNode } from "@toolshape/schema-ast";
import { ANY, type Type } from "../model/type.ts";
import type { Lowering } from "./lowering.ts";

export function hasArrayKeywords(node: ASTNode): boolean {
  return Boolean(node.items ?? node.tupleItems ?? node.prefixItems ?? node.contains);
}

/** A schema's tuple, in either spelling, and the schema of the items after it. */
export function itemsOf(node: ASTNode, exact: boolean): { listed?: ASTNode[]; rest?: ASTNode } {
  if (node.tupleItems) return { listed: node.tupleItems, rest: node.additionalItems };
  return { listed: exact && node.dialect !== "2020-12" ? undefined : node.prefixItems, rest: node.items };
}

/** The arrays that a schema's own keywords admit. Bounds shape a tuple, but never spell a list out as one. */
export function lowerArray(node: ASTNode, lowering: Lowering): Type {
  const { table, exact } = lowering;
  const { listed, rest } = itemsOf(node, exact);
  if (node.contains) lowering.warnLoose(node, "contains");
  if (!listed) return table.array([], 0, rest ? lowering.lower(rest) : ANY);

  const { minItems, maxItems } = node.constraints ?? {};
  const elements = listed.slice(0, maxItems).map((schema) => lowering.lower(schema));
  const required = Math.min(minItems ?? (exact ? 0 : elements.length), elements.length);
  if (maxItems !== undefined && maxItems <= listed.length) return table.array(elements, required, undefined);
  if (rest) return table.array(elements, required, lowering.lower(rest));
  const isOpen = exact || (maxItems ?? minItems ?? 0) > listed.length || node.unevaluatedItems?.form === "keywords";
  return table.array(elements, required, isOpen || node.unevaluatedItems?.form === "true" ? ANY : undefined);
}
