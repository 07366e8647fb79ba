// OpenAI's function tools, in any mode.
import { hasKeyword, hasSingleType } from "../schema-document.ts";
import { OPENAI } from "../targets.ts";
import { syntaxOf } from "./pattern-syntax.ts";
import { eachPattern, type Rule, refusingAtRoot } from "./rule.ts";
import { reported } from "./sources.ts";

const REFUSED = { stage: "visibility", severity: "error", targets: OPENAI } as const;

export const OPENAI_RULES: Rule[] = [
  {
    ...REFUSED,
    code: "missing_items",
    summary: "An array has no `items`.",
    sources: [reported("digitalocean-labs/mcp-digitalocean/issues/265")],
    node(node, report) {
      if (!node.types?.includes("array") || hasKeyword(node, "items")) return;
      report(node.path, 'OpenAI is reported to refuse an array without "items".', 'Add "items"; {} allows any value.');
    },
  },
  {
    ...REFUSED,
    code: "missing_properties",
    summary: "The root has no `properties`, as in the schema that MCP recommends for a tool without arguments.",
    sources: [reported("langchain-ai/langchain-mcp-adapters/pull/343")],
    schema({ root }, report) {
      if (!hasSingleType(root, "object") || hasKeyword(root, "properties")) return;
      report("", 'OpenAI is reported to refuse a root without "properties".', 'Add "properties": {}.');
    },
  },
  {
    ...REFUSED,
    code: "root_keyword",
    summary: "The root has `oneOf`, `anyOf`, `allOf`, `enum` or `not`.",
    sources: [reported("langchain-ai/langchainjs/issues/9804")],
    schema: refusingAtRoot(["oneOf", "anyOf", "allOf", "enum", "not"], "OpenAI"),
  },
  {
    ...REFUSED,
    code: "unsupported_regex",
    summary: "A pattern has `\\p{…}`.",
    sources: [reported("agigante80/actual-mcp-server/issues/293")],
    node: eachPattern((pattern, path, report) => {
      if (!syntaxOf(pattern).hasUnicodeProperty) return;
      report(
        path,
        "OpenAI is reported to refuse \\p{…} in a pattern.",
        "List the characters, or check them in the tool.",
      );
    }),
  },
  {
    ...REFUSED,
    code: "unsupported_regex",
    severity: "warning",
    summary: "A pattern has a lookahead or lookbehind. The reports disagree; it may depend on the route or model.",
    sources: [reported("cline/cline/pull/14019"), reported("router-for-me/CLIProxyAPI/issues/5644")],
    node: eachPattern((pattern, path, report) => {
      if (!syntaxOf(pattern).hasLookaround) return;
      const hint = "Write the pattern without it, or check that part in the tool.";
      report(path, "Some report that OpenAI refuses lookaround in a pattern.", hint);
    }),
  },
];
