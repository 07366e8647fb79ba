import type { Losses } from "../shared/losses.ts";
import { writtenValue } from "../shared/written.ts";
import * as lost from "./losses.ts";
import type { Shape } from "./shape.ts";

/** The keywords that Codex keeps and does not mend. `null` counts as absent. */
const STRICT_KEYWORDS = new Set(
  "$ref description enum items minItems properties required additionalProperties anyOf oneOf allOf".split(" "),
);

/** Whether Codex can read a sanitised schema into its own types. If it cannot, it drops the tool. */
export function isReadable(root: Shape, losses: Losses): boolean {
  const before = losses.diagnostics.length;
  if (root.types.length === 1 && root.types[0] === "null") losses.note(lost.NULL_ROOT, "/type");
  root.walk(({ node, isEmptied, isStandIn }) => {
    if (node.form === "invalid") losses.at(node, lost.malformed("This", "a schema"));
    if (isEmptied || isStandIn) return;
    if (node.tupleItems) losses.note(lost.DRAFT_7_TUPLE, `${node.path}/items`);
    if (node.unknownKeywords && typeof (writtenValue(node, "encrypted") ?? false) !== "boolean") {
      losses.note(lost.malformed('"encrypted"', "true or false"), `${node.path}/encrypted`);
    }
    for (const { keyword, value, expected } of node.malformed ?? []) {
      const isReplaced = keyword === "enum" && node.const !== undefined;
      if (value === null || isReplaced || !STRICT_KEYWORDS.has(keyword)) continue;
      losses.note(lost.malformed(`"${keyword}"`, expected), `${node.path}/${keyword}`);
    }
  });
  return losses.diagnostics.length === before;
}
