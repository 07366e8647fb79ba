// Small rewrites of one schema's own keywords.
import { type ASTNode, ignoresKeyword } from "@toolshape/schema-ast";
import { canonicalJson, isObject } from "@toolshape/schema-ast/internal";
import { isRendered } from "../findings.ts";
import { hasKeyword, hasSingleType, keywordsOf } from "../schema-document.ts";
import { hasRepeats, typeOf } from "../values.ts";
import { type Fix, localFix, outermostEdits, replacing } from "./edit.ts";

export const addItems: Fix = localFix("added_items", 'Added "items": {}.', (node, keywords, { tracksEvaluation }) => {
  const isWanted = node.types?.includes("array") && !hasKeyword(node, "items");
  return isWanted && !tracksEvaluation ? { ...keywords, items: {} } : undefined;
});

export const addProperties: Fix = localFix("added_properties", 'Added "properties": {}.', (node, keywords) =>
  node.path === "" && node.types?.includes("object") && !node.properties ? { ...keywords, properties: {} } : undefined,
);

export const removeRepeats: Fix = localFix(
  "removed_repeat",
  "Removed a repeated name from a list.",
  (node, keywords) => {
    if (hasRepeats(node.required)) return { ...keywords, required: [...new Set(node.required)] };
    return hasRepeats(node.types) ? { ...keywords, type: [...new Set(node.types)] } : undefined;
  },
);

export const spellOutBooleans: Fix = {
  code: "replaced_boolean",
  message: 'Wrote true as {}, or false as { "not": {} }.',
  edits: (context) =>
    outermostEdits(context, (node) => {
      if (typeof node.source !== "boolean" || context.restSchemas.has(node)) return undefined;
      return node.source ? {} : { not: {} };
    }),
};

export const typeValues: Fix = localFix(
  "typed_values",
  'Wrote the fixed values as an "enum" with their "type".',
  (node, keywords) => {
    const hasConstant = node.const !== undefined && !ignoresKeyword(node.dialect, "const");
    if ((hasConstant && node.enum) || node.nullable !== undefined) return undefined;
    const values = hasConstant ? [node.const] : node.enum;
    const [type, otherType] = new Set(values?.map(typeOf));
    if (!type || otherType || (node.types && !hasConstant)) return undefined;
    return replacing(keywords, hasConstant ? "const" : "enum", { type: keywords.type ?? type, enum: values });
  },
);

export const typeRoot: Fix = {
  code: "typed_root",
  message: 'Added the "type" of the schema that the root refers to.',
  edits({ document: { root } }) {
    const target = root.$ref?.target;
    if (!target || hasKeyword(root, "type") || !hasSingleType(target, "object")) return [];
    const isExact = !target.$ref && target.nullable === undefined && root.nullable === undefined;
    return isExact ? [{ path: "", replacement: { type: "object", ...keywordsOf(root) } }] : [];
  },
};

export const includeBounds: Fix = localFix(
  "included_bound",
  "Wrote an integer's exclusive bound as an inclusive one.",
  (node, keywords) => {
    if (!hasSingleType(node, "integer")) return undefined;
    const { minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below } = node.constraints ?? {};
    const [least, most] = [stepFrom(above, 1), stepFrom(below, -1)];
    if (least !== undefined) {
      return replacing(keywords, "exclusiveMinimum", {
        minimum: minimum !== undefined && minimum > least ? minimum : least,
      });
    }
    if (most === undefined) return undefined;
    return replacing(keywords, "exclusiveMaximum", {
      maximum: maximum !== undefined && maximum < most ? maximum : most,
    });
  },
);

/** The next integer from a bound, if the bound is an exact integer. */
function stepFrom(bound: unknown, step: 1 | -1): number | bigint | undefined {
  if (typeof bound === "bigint") return bound + BigInt(step);
  return Number.isSafeInteger(bound) ? (bound as number) + step : undefined;
}

export const flattenTuple: Fix = localFix(
  "flattened_tuple",
  'Wrote a tuple of one kind of item with one "items" schema.',
  (node, keywords, context) => {
    const positions = node.tupleItems ?? (node.dialect === "2020-12" ? node.prefixItems : undefined);
    const [first] = positions ?? [];
    if (!positions || !first || (node.tupleItems && node.prefixItems) || context.tracksEvaluation) return undefined;
    const rest = node.tupleItems ? node.additionalItems : node.items;
    const limit = Math.min(
      node.constraints?.maxItems ?? Infinity,
      rest?.form === "false" ? positions.length : Infinity,
    );
    const kinds = [...positions, ...(limit > positions.length ? [rest] : [])].map((item) =>
      canonicalJson(item?.source),
    );
    if (new Set(kinds).size > 1) return undefined;
    const { additionalItems: _rest, prefixItems: _positions, ...others } = keywords;
    return { ...others, items: first.source, maxItems: limit <= positions.length ? limit : keywords.maxItems };
  },
);

export const removeIdleKeyword: Fix = localFix(
  "removed_keyword",
  "Removed a keyword that says nothing about values.",
  (node, keywords, context) => {
    // The renderers show an object that is open in so many words differently from one that is silent about it.
    const mayClose = !context.tracksEvaluation && !context.targets.some(isRendered);
    const idle = [
      node.annotations?.$comment !== undefined && "$comment",
      node.$defs?.size === 0 && "$defs",
      node.definitions?.size === 0 && "definitions",
      canonicalJson(keywords.propertyNames) === '{"type":"string"}' && "propertyNames",
      mayClose && acceptsAll(node.additionalProperties) && "additionalProperties",
    ].find(Boolean);
    return idle ? replacing(keywords, idle, {}) : undefined;
  },
);

function acceptsAll(node: ASTNode | undefined): boolean {
  return node?.source === true || (isObject(node?.source) && Object.keys(node.source).length === 0);
}
