import { type ASTNode, ignoresKeyword, ignoresRefSiblings, withNumericBounds } from "@toolshape/schema-ast";
import { groupBy } from "@toolshape/schema-ast/internal";
import { type Keywords, keywordsOf, SchemaDocument } from "../schema-document.ts";
import type { FixContext } from "./context.ts";
import { copy, type Fix, localFix, replacing } from "./edit.ts";
import { isSilent } from "./merge.ts";

/** For a schema that is read as 2020-12 already, or where OpenAPI's bounds stand in a later draft than 4. */
export const moderniseForms: Fix = localFix(
  "modernised_form",
  "Wrote an older draft's form as 2020-12 does.",
  (node, keywords) => {
    const withBounds = node.dialect === "draft-04" ? keywords : withNumericBounds(keywords);
    const modern = node.dialect === "2020-12" ? modernTuple(withBounds) : withBounds;
    return modern === keywords ? undefined : modern;
  },
);

export const moderniseDialect: Fix = {
  code: "modernised_dialect",
  message: 'Rewrote the schema in 2020-12, the default dialect, and removed "$schema".',
  edits(context) {
    const { root } = context.document;
    if (!root.identity?.$schema || !keepsMeaningIn2020(context)) return [];
    const { root: draft, nodes } = new SchemaDocument(copy(root.source));
    for (const node of root.dialect === "2020-12" ? [] : nodes.filter(({ form }) => form === "keywords")) {
      // Rewriting in place lets each subschema keep its own changes, wherever its parent's have moved it.
      const keywords = node.source as Keywords;
      const modern = { ...modernDependencies(modernTuple(withNumericBounds(keywords))) };
      for (const keyword of Object.keys(keywords)) delete keywords[keyword];
      Object.defineProperties(keywords, Object.getOwnPropertyDescriptors(modern));
    }
    return [{ path: "", replacement: replacing(keywordsOf(draft), "$schema", {}) }];
  },
};

function keepsMeaningIn2020(context: FixContext): boolean {
  const { root, nodes } = context.document;
  if (root.dialect === "2020-12") return root.identity?.$schema?.includes("2020-12") === true;
  const hasIgnoredSiblings = (node: ASTNode): boolean =>
    node.$ref !== undefined &&
    ignoresRefSiblings(node.dialect) &&
    Object.keys(keywordsOf(node)).some((keyword) => keyword !== "$ref" && !isSilent(node, keyword));
  const movesTarget = ({ path, tupleItems }: ASTNode): boolean =>
    [...(tupleItems ? ["items", "additionalItems"] : []), "dependencies"].some((key) =>
      context.isReferenced(`${path}/${key}`),
    );
  // In 2020-12, "unevaluatedItems" also counts the items that "contains" has matched.
  const gainsMeaning = (keyword: string): boolean =>
    ignoresKeyword(root.dialect, keyword) || keyword === "unevaluatedItems";
  const changes = (node: ASTNode): boolean =>
    hasIgnoredSiblings(node) || movesTarget(node) || Object.keys(keywordsOf(node)).some(gainsMeaning);
  return !context.hasIdentifiers && !root.identity?.id && !nodes.some((node) => node.malformed || changes(node));
}

function modernTuple(keywords: Keywords): Keywords {
  const { additionalItems: rest, ...others } = keywords;
  const { items: positions, maxItems = Number.POSITIVE_INFINITY } = others;
  if (!Array.isArray(positions) || keywords.prefixItems) return keywords;
  // A client that reads draft 7 would take "items": false to forbid every item.
  const end = rest === false ? { maxItems: Math.min(positions.length, Number(maxItems)) } : { items: rest };
  return replacing(others, "items", { prefixItems: positions.length > 0 ? positions : undefined, ...end });
}

function modernDependencies(keywords: Keywords): Keywords {
  if (!keywords.dependencies) return keywords;
  const byKeyword = groupBy(Object.entries(keywords.dependencies), ([, needed]) =>
    Array.isArray(needed) ? "dependentRequired" : "dependentSchemas",
  );
  const modern = Array.from(byKeyword, ([keyword, entries]) => [keyword, Object.fromEntries(entries)]);
  return replacing(keywords, "dependencies", Object.fromEntries(modern));
}
