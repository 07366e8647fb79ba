import type { ASTNode } from "@toolshape/schema-ast";
import { changedType, type Losses, lostConstraint, lostType } from "./losses.ts";
import { writtenValue } from "./written.ts";

/** How much a model misses without a keyword: the shape of a value, the values to choose from, or a detail. */
type Weight = "structure" | "values" | "detail";

const weighing = (weight: Weight, keywords: string): [string, Weight][] =>
  keywords.split(/\s+/).map((keyword) => [keyword, weight]);

const WEIGHTS = new Map([
  ...weighing(
    "structure",
    `properties additionalProperties patternProperties items prefixItems anyOf oneOf allOf
    $ref $dynamicRef $recursiveRef`,
  ),
  ...weighing("values", "enum const nullable"),
  ...weighing(
    "detail",
    `minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength pattern format
    minItems maxItems uniqueItems contains minContains maxContains additionalItems unevaluatedItems
    minProperties maxProperties propertyNames dependentRequired dependentSchemas dependencies unevaluatedProperties
    not if then else contentEncoding contentMediaType contentSchema default examples example deprecated readOnly writeOnly`,
  ),
]);

/** Notes each keyword of a schema that says something, except those that its renderer has accounted for. */
export function noteUnshown(node: ASTNode, accounted: readonly string[], losses: Losses): void {
  if (node.form !== "keywords") return;
  let structure = "";
  let values = "";
  let details = "";
  for (const keyword of Object.keys(node.source as object)) {
    if (!WEIGHTS.has(keyword) || accounted.includes(keyword)) continue;
    const weight = weightOf(node, keyword);
    if (weight === "structure") structure = listed(structure, keyword);
    else if (weight === "values") values = listed(values, keyword);
    else if (weight === "detail") details = listed(details, keyword);
  }
  if (structure) {
    const hint = "Give this schema one type, with its properties or items written in place, or describe them in words.";
    losses.at(node, lostType(`The type is shown without its ${structure}.`, hint));
  }
  if (values) {
    const hint = "Name the allowed values in the description.";
    losses.at(node, changedType(`The type is shown without its ${values}, so the allowed values differ.`, hint));
  }
  if (details) {
    losses.at(node, lostConstraint(`The model does not see ${details}.`, "Say it in the description if it matters."));
  }
}

/** Whether a schema says what its values look like, so that showing it as `any` is a loss. */
export function describesType(node: ASTNode): boolean {
  if (node.form !== "keywords") return node.form === "false";
  return Object.keys(node.source as object).some(
    (keyword) => keyword === "type" || (keyword !== "nullable" && (weightOf(node, keyword) ?? "detail") !== "detail"),
  );
}

function weightOf(node: ASTNode, keyword: string): Weight | undefined {
  const weight = WEIGHTS.get(keyword);
  if (weight === undefined) return undefined;
  switch (keyword) {
    case "properties":
      return node.properties?.size ? weight : undefined;
    case "enum":
      return node.enum?.length ? weight : undefined;
    case "items":
    case "additionalProperties": {
      const child = node[keyword];
      return !child || (child.form === "keywords" && describesType(child)) ? weight : undefined;
    }
    case "anyOf":
    case "oneOf":
    case "allOf":
      // Members that only list `required` names are a constraint on the type beside them.
      return node[keyword]?.some(describesType) ? weight : "detail";
    case "nullable":
    case "uniqueItems":
    case "deprecated":
    case "readOnly":
    case "writeOnly":
      return writtenValue(node, keyword) === true ? weight : undefined;
    default:
      return writtenValue(node, keyword) === undefined ? undefined : weight;
  }
}

function listed(list: string, keyword: string): string {
  return list ? `${list}, "${keyword}"` : `"${keyword}"`;
}
