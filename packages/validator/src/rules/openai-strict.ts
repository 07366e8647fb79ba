import { type ASTNode, forEachChild } from "@toolshape/schema-ast";
import { type Rule, refusing, SAY_IN_WORDS } from "./rule.ts";
import { OPENAI_SDK, OPENAI_STRICT } from "./sources.ts";
import { isObjectSchema, keywordHint, optionalProperties } from "./strict.ts";

const REFUSED = {
  stage: "visibility",
  severity: "error",
  targets: ["openai-strict"],
  sources: [OPENAI_STRICT],
} satisfies Partial<Rule>;

const MAX_NESTING = 10;
const LONG_ENUM = { values: 250, characters: 15_000 };
const TOTALS: [what: string, limit: number, countIn: (node: ASTNode) => number][] = [
  ["properties", 5_000, (node) => node.properties?.size ?? 0],
  ["enum values", 1_000, (node) => node.enum?.length ?? 0],
  ["characters of names and values", 120_000, (node) => characters(namesAndValues(node))],
];

export const OPENAI_STRICT_RULES: Rule[] = [
  {
    ...REFUSED,
    code: "optional_property",
    summary: "A property is not in `required`.",
    node(node, report) {
      for (const { path } of optionalProperties(node)) {
        report(path, 'Strict mode needs every property in "required".', "Require it, and allow null to leave it out.");
      }
    },
  },
  {
    ...REFUSED,
    code: "unsupported_keyword",
    summary: "`allOf`, `not`, `if`, `then`, `else`, `dependentRequired` or `dependentSchemas`.",
    node: refusing("allOf not if then else dependentRequired dependentSchemas", "Strict mode refuses", keywordHint),
  },
  {
    ...REFUSED,
    code: "unsupported_keyword",
    summary:
      "What the SDK's strict helper also refuses: `oneOf`, tuples, `uniqueItems`, `contains`, property counts and patterns, `dependencies`, `unevaluated…`, `content…`, anchors, dynamic references.",
    sources: [OPENAI_SDK],
    node: refusing(
      `oneOf prefixItems additionalItems uniqueItems contains minContains maxContains minProperties maxProperties
      patternProperties propertyNames dependencies unevaluatedItems unevaluatedProperties contentEncoding
      contentMediaType contentSchema $anchor $dynamicAnchor $recursiveAnchor $dynamicRef $recursiveRef`,
      "Strict mode refuses",
      keywordHint,
    ),
  },
  {
    ...REFUSED,
    code: "unsupported_keyword",
    severity: "warning",
    summary:
      "`minLength` or `maxLength`. They are not listed as allowed, yet are said to be lost only on fine-tuned models.",
    node: refusing("minLength maxLength", "The documents leave open whether strict mode takes", () => SAY_IN_WORDS),
  },
  {
    ...REFUSED,
    code: "schema_too_large",
    summary:
      "Over 5,000 properties, 1,000 enum values, 120,000 characters of names and values, 10 levels of objects, or 15,000 characters in an enum of over 250.",
    schema({ root, nodes }, report) {
      for (const [what, limit, countIn] of TOTALS) {
        const total = nodes.reduce((sum, node) => sum + countIn(node), 0);
        if (total > limit)
          report("", `The schema has ${total} ${what}; strict mode takes ${limit}.`, "Split the tool.");
      }
      const descend = (node: ASTNode, above: number): void => {
        const level = above + Number(isObjectSchema(node));
        if (level > MAX_NESTING)
          report(node.path, `Strict mode takes ${MAX_NESTING} levels of objects.`, "Flatten them.");
        else forEachChild(node, (child, keyword) => descend(child, /^(\$defs|definitions)$/.test(keyword) ? 0 : level));
      };
      descend(root, 0);
    },
    node({ enum: values = [], path }, report) {
      if (values.length <= LONG_ENUM.values || characters(values) <= LONG_ENUM.characters) return;
      const message = `Strict mode takes ${LONG_ENUM.characters} characters in an enum of over ${LONG_ENUM.values} values.`;
      report(`${path}/enum`, message, "Shorten the values, or take a string and check it in the tool.");
    },
  },
];

function namesAndValues(node: ASTNode): unknown[] {
  const names = [node.properties, node.$defs, node.definitions].flatMap((members) => [...(members?.keys() ?? [])]);
  return [...names, ...(node.enum ?? []), node.const];
}

function characters(values: unknown[]): number {
  return values.reduce<number>((sum, value) => sum + (typeof value === "string" ? value.length : 0), 0);
}
