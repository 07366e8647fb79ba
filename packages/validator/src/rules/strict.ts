// What the strict modes of OpenAI and Anthropic have in common.
import type { ASTNode } from "@toolshape/schema-ast";
import { quote } from "../values.ts";
import { type Rule, SAY_IN_WORDS } from "./rule.ts";
import { ANTHROPIC_STRICT, OPENAI_STRICT } from "./sources.ts";

const FORMATS = ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];

export function isObjectSchema(node: ASTNode): boolean {
  return node.types?.includes("object") ?? node.properties !== undefined;
}

export function optionalProperties(node: ASTNode): ASTNode[] {
  const required = new Set(node.required);
  return [...(node.properties ?? [])].filter(([name]) => !required.has(name)).map(([, property]) => property);
}

export function keywordHint(keyword: string): string {
  if (keyword === "oneOf") return 'Use "anyOf".';
  return keyword === "allOf" ? "Merge the members into one schema." : SAY_IN_WORDS;
}

function formatRule(rule: Pick<Rule, "targets" | "sources">, formats: string[]): Rule {
  return {
    ...rule,
    code: "unsupported_format",
    stage: "visibility",
    severity: "error",
    summary: `A \`format\` other than ${formats.join(", ")}.`,
    node({ constraints: { format } = {}, path }, report) {
      if (format === undefined || formats.includes(format)) return;
      report(`${path}/format`, `Strict mode refuses the format ${quote(format)}.`, SAY_IN_WORDS);
    },
  };
}

export const STRICT_RULES: Rule[] = [
  {
    code: "open_object",
    stage: "visibility",
    severity: "error",
    targets: ["openai-strict", "anthropic-strict"],
    summary: 'An object lacks `"additionalProperties": false`.',
    sources: [OPENAI_STRICT, ANTHROPIC_STRICT],
    node(node, report) {
      if (!isObjectSchema(node) || node.additionalProperties?.form === "false") return;
      const hint = 'Add "additionalProperties": false. Write a map as an array of keys and values.';
      report(node.path, 'Strict mode needs "additionalProperties": false on every object.', hint);
    },
  },
  formatRule({ targets: ["openai-strict"], sources: [OPENAI_STRICT] }, FORMATS),
  formatRule({ targets: ["anthropic-strict"], sources: [ANTHROPIC_STRICT] }, [...FORMATS, "uri"]),
];
