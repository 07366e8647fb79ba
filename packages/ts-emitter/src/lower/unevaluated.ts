import type { ASTNode } from "@toolshape/schema-ast";
import { ALL_KINDS, Kind } from "../model/kinds.ts";
import { ANY, type Type } from "../model/type.ts";
import { itemsOf } from "./array.ts";
import type { Lowering } from "./lowering.ts";
import { forEachApplied } from "./reference-graph.ts";

/** The most schemas that are searched for what they evaluate. */
const MAX_APPLIED = 200;

export function hasUnevaluated(node: ASTNode): boolean {
  return Boolean(node.unevaluatedProperties ?? node.unevaluatedItems);
}

/** `unevaluatedProperties` and `unevaluatedItems`, applied to whatever no branch of the schema could evaluate. */
export function lowerUnevaluated(node: ASTNode, lowering: Lowering): Type[] {
  if (!lowering.readsNewKeywords(node)) return [];
  const { table, exact } = lowering;
  const applied = appliedSchemas(node);
  const parts: Type[] = [];
  const add = (type: Type): void => {
    parts.push(table.union([type, table.ofKinds(ALL_KINDS & ~(type.kinds & (Kind.object | Kind.array)))]));
  };

  if (node.unevaluatedProperties && !node.additionalProperties) {
    const isOpen = (schema: ASTNode): unknown =>
      schema.additionalProperties ?? schema.patternProperties ?? (schema !== node && schema.unevaluatedProperties);
    const names = new Set(applied?.flatMap(({ properties }) => [...(properties?.keys() ?? [])]));
    if (!applied || applied.some(isOpen)) lowering.warnLoose(node, "unevaluatedProperties");
    // As an author means them, listed properties are closed already.
    else if (exact || names.size === 0 || node.unevaluatedProperties.form !== "false") {
      const properties = [...names].map((name) => ({ name, type: ANY, isRequired: false }));
      add(table.object(properties, lowering.lower(node.unevaluatedProperties)));
    }
  }

  if (node.unevaluatedItems && !itemsOf(node, exact).rest) {
    const isOpen = (schema: ASTNode): unknown =>
      itemsOf(schema, exact).rest ?? schema.contains ?? (schema !== node && schema.unevaluatedItems);
    if (!applied || applied.some(isOpen)) lowering.warnLoose(node, "unevaluatedItems");
    else {
      const length = Math.max(...applied.map((schema) => itemsOf(schema, false).listed?.length ?? 0));
      add(table.array(new Array(length).fill(ANY), 0, lowering.lower(node.unevaluatedItems)));
    }
  }
  return parts;
}

/** A schema and all that apply to the very same value, unless they are too many. */
function appliedSchemas(node: ASTNode): ASTNode[] | undefined {
  const applied = new Set([node]);
  for (const schema of applied) {
    if (applied.size > MAX_APPLIED) return undefined;
    forEachApplied(schema, (other) => applied.add(other));
  }
  return [...applied];
}
