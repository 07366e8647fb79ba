import type { ASTNode } from "@toolshape/schema-ast";
import { ANY, type Type } from "../model/type.ts";
import type { Lowering } from "./lowering.ts";
import { plainUnevaluated } from "./unevaluated.ts";

export function hasArrayKeywords(node: ASTNode): boolean {
  return Boolean(node.items ?? node.tupleItems ?? node.prefixItems ?? node.contains);
}

/** The arrays that a schema's own keywords admit. Bounds shape a tuple, but never spell a list out as one. */
export function lowerArray(node: ASTNode, lowering: Lowering): Type {
  const { table, exact } = lowering;
  const listed =
    node.tupleItems ?? (node.prefixItems && lowering.reads(node, "prefixItems") ? node.prefixItems : undefined);
  const rest =
    (node.tupleItems ? node.additionalItems : node.items) ?? plainUnevaluated(node, "unevaluatedItems", lowering);
  if (node.contains) lowering.warnLoose(node, "contains", node.contains);
  if (!listed) return table.array([], 0, rest ? lowering.lower(rest) : ANY);

  const { minItems, maxItems } = node.constraints ?? {};
  const elements = listed.slice(0, maxItems).map((schema) => lowering.lower(schema));
  const required = Math.min(minItems ?? (exact ? 0 : elements.length), elements.length);
  if (maxItems !== undefined && maxItems <= listed.length) return table.array(elements, required, undefined);
  if (rest) return table.array(elements, required, lowering.lower(rest));
  const allowsMore = node.unevaluatedItems !== undefined && node.unevaluatedItems.form !== "false";
  const isOpen = exact || allowsMore || (maxItems ?? minItems ?? 0) > listed.length;
  return table.array(elements, required, isOpen ? ANY : undefined);
}
