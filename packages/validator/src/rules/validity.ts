// What the meta-schema asks. Codex and Harmony never consult it.
import { type ASTNode, problemsOf } from "@toolshape/schema-ast";
import { ANTHROPIC, OPENAI, READING_OUTPUT, type Target } from "../targets.ts";
import { canonical, hasRepeats } from "../values.ts";
import type { Report, Rule } from "./rule.ts";
import { CHATGPT_CAPTURES, JSON_SCHEMA, MCP_SPECIFICATION, reported } from "./sources.ts";

const READING_2020: Target[] = ["chatgpt", ...OPENAI, ...ANTHROPIC];
const ANTHROPIC_REPORT = reported("anomalyco/opencode/issues/2082");
const TUPLE_REPORT = reported("oomkapwn/enquire-mcp/issues/354");
/** The parser knows these, but to the meta-schema of 2020-12 they are extensions, which may hold anything. */
const EXTENSION = /\/(nullable|example|id|additionalItems)$/;

export const VALIDITY_RULES: Rule[] = [
  {
    code: "invalid_schema",
    stage: "validity",
    severity: "error",
    targets: ["mcp", ...READING_2020, "gemini"],
    summary: "A keyword's value has the wrong shape, such as an unknown `type`, or a name repeated in `required`.",
    sources: [JSON_SCHEMA, CHATGPT_CAPTURES, ANTHROPIC_REPORT],
    node(node, report) {
      for (const { code, path, message } of problemsOf(node)) {
        if (code !== "invalid_schema" || (node.malformed && EXTENSION.test(path))) continue;
        const isFlag = path === `${node.path}/required` && node.malformed?.some(({ value }) => value === true);
        report(
          path,
          message,
          isFlag ? 'List the name in the parent\'s "required".' : "Correct the value, or remove it.",
        );
      }
      checkLists(node, report);
    },
  },
  {
    code: "invalid_schema",
    stage: "validity",
    severity: "error",
    targets: READING_OUTPUT,
    summary: "`outputSchema` is not a schema at all.",
    sources: [MCP_SPECIFICATION],
    tool({ unreadable: { outputSchema } }, report) {
      if (outputSchema?.code !== "not_a_schema") return;
      report("outputSchema", `${outputSchema.reason}.`, "Write a schema, or leave it out.");
    },
  },
  {
    code: "invalid_schema",
    stage: "validity",
    severity: "error",
    targets: READING_2020,
    summary: "A form of an older draft, whatever `$schema` says: a list under `items`, or a boolean exclusive bound.",
    sources: [JSON_SCHEMA, TUPLE_REPORT, ANTHROPIC_REPORT],
    node: (node, report) => checkOlderForms(node, report, "is not valid in 2020-12, the draft that this target reads"),
  },
  {
    code: "invalid_schema",
    stage: "validity",
    severity: "error",
    targets: ["mcp"],
    summary: "Such a form where `$schema` names no older draft. MCP's default is 2020-12.",
    sources: [MCP_SPECIFICATION],
    node(node, report) {
      if (node.dialect === "2020-12") checkOlderForms(node, report, "is not valid in 2020-12, which is MCP's default");
    },
  },
  {
    code: "invalid_schema",
    stage: "validity",
    severity: "error",
    targets: ANTHROPIC,
    summary: "`$id` has a fragment, as drafts before 2019-09 allowed.",
    sources: [JSON_SCHEMA, ANTHROPIC_REPORT],
    node({ identity, path }, report) {
      if (!/#./.test(identity?.$id ?? "")) return;
      report(`${path}/$id`, 'A fragment in "$id" is not valid in 2020-12.', 'Remove it, or use "$anchor".');
    },
  },
];

function checkLists({ path, types, required, anyOf, oneOf, allOf, prefixItems }: ASTNode, report: Report): void {
  const checkDistinct = (keyword: string, names: readonly string[] | undefined): void => {
    if (hasRepeats(names)) report(`${path}/${keyword}`, `"${keyword}" lists a name twice.`, "Remove the repeat.");
  };
  const checkFilled = (keyword: string, list: readonly unknown[] | undefined): void => {
    if (list?.length === 0) report(`${path}/${keyword}`, `"${keyword}" is an empty list.`, "Fill it or remove it.");
  };
  checkDistinct("required", required);
  checkDistinct("type", types);
  checkFilled("type", types);
  checkFilled("anyOf", anyOf);
  checkFilled("oneOf", oneOf);
  checkFilled("allOf", allOf);
  checkFilled("prefixItems", prefixItems);
}

function checkOlderForms(node: ASTNode, report: Report, verdict: string): void {
  if (node.tupleItems) report(`${node.path}/items`, `A list under "items" ${verdict}.`, tupleHint(node.tupleItems));
  for (const keyword of ["exclusiveMinimum", "exclusiveMaximum"] as const) {
    if (typeof node.constraints?.[keyword] !== "boolean") continue;
    report(`${node.path}/${keyword}`, `A boolean "${keyword}" ${verdict}.`, `Give "${keyword}" the bound itself.`);
  }
}

export function tupleHint(positions: ASTNode[]): string {
  const isUniform = new Set(positions.map(({ source }) => canonical(source))).size === 1;
  const single = `one "items" schema with "minItems" and "maxItems" ${positions.length}`;
  return isUniform ? `Use ${single}.` : `Use "prefixItems", or ${single}.`;
}
