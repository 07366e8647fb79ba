import type { Losses } from "../shared/losses.ts";
import { writtenValue } from "../shared/written.ts";
import * as lost from "./losses.ts";
import { COMPOSITIONS, DEFINITION_TABLES, type Shape } from "./shape.ts";

const SUBSCHEMA_KEYWORDS = ["properties", "additionalProperties", "items", ...COMPOSITIONS];
/** The keywords that Codex keeps and does not mend. `null` counts as absent. */
const STRICT_KEYWORDS = new Set(["$ref", "description", "enum", "minItems", "required", ...SUBSCHEMA_KEYWORDS]);
const WALKED_KEYWORDS = new Set([...SUBSCHEMA_KEYWORDS, ...DEFINITION_TABLES]);

/** Whether Codex can read a sanitised schema into its own types. If it cannot, it drops the tool. */
export function isReadable(root: Shape, losses: Losses): boolean {
  if (root.types.length === 1 && root.types[0] === "null") losses.note(lost.NULL_ROOT, "/type");
  const check = (shape: Shape, isInMap: boolean): void => {
    if (shape.isStandIn) return;
    checkKeywords(shape, losses);
    if (isInMap && !shape.isEmptied && holdsWideInteger(shape)) losses.at(shape.node, lost.WIDE_INTEGER);
    for (const child of shape.childrenAndDefinitions()) check(child, isInMap || child === shape.additionalProperties);
  };
  check(root, false);
  return !losses.dropsTool;
}

function checkKeywords({ node, types, isEmptied }: Shape, losses: Losses): void {
  if (node.form === "invalid") losses.at(node, lost.malformed("This", "a schema"));
  const encrypted = node.unknownKeywords?.get("encrypted") ?? false;
  if (encrypted === true) losses.note(lost.ENCRYPTED, `${node.path}/encrypted`);
  if (isEmptied) return;
  if (typeof encrypted !== "boolean") losses.note(lost.malformed('"encrypted"', "false"), `${node.path}/encrypted`);
  if ((node.constraints?.minItems ?? 0) >= 2 ** 64) {
    losses.note(lost.malformed('"minItems"', "an integer of 64 bits"), `${node.path}/minItems`);
  }
  if (node.tupleItems) losses.note(lost.DRAFT_7_TUPLE, `${node.path}/items`);
  for (const { keyword, value, expected } of node.malformed ?? []) {
    const isReplaced = keyword === "enum" && node.const !== undefined;
    // A malformed type is left standing only where a reference or a composition spares guessing one.
    const isStrict = keyword === "type" ? types.length === 0 : STRICT_KEYWORDS.has(keyword);
    if (value === null || isReplaced || !isStrict) continue;
    losses.note(lost.malformed(`"${keyword}"`, expected), `${node.path}/${keyword}`);
  }
}

// Codex buffers the schema of a map's values, discarded keywords included, in a form with no integers past 64 bits.
function holdsWideInteger({ node }: Shape): boolean {
  if (node.form !== "keywords") return false;
  return Object.keys(node.source as object).some((key) => !WALKED_KEYWORDS.has(key) && isWide(writtenValue(node, key)));
}

function isWide(value: unknown): boolean {
  if (typeof value === "object" && value !== null) return Object.values(value).some(isWide);
  // From 1e21 on, JSON.stringify writes an exponent, which makes it a float.
  return typeof value === "number" && (value > 2 ** 64 || value < -(2 ** 63)) && Math.abs(value) < 1e21;
}
