import { ANTHROPIC, OPENAI, TARGETS } from "../targets.ts";
import { quote } from "../values.ts";
import type { Rule } from "./rule.ts";
import { ANTHROPIC_TOOLS, GEMINI_SDK, MCP_SPECIFICATION, OPENAI_SDK, reported } from "./sources.ts";

type NameRule = Pick<Rule, "targets" | "severity" | "sources"> & Partial<Pick<Rule, "stage">>;

function nameRule(rule: NameRule, pattern: RegExp, allowed: string, verdict: string): Rule {
  return {
    code: "invalid_name",
    stage: "visibility",
    summary: `The name, with the prefix, is not ${allowed}. ${verdict}`,
    ...rule,
    tool({ fullName }, report) {
      if (fullName === undefined || pattern.test(fullName)) return;
      const message = `${quote(fullName, 140)} (${fullName.length} characters) is not ${allowed}. ${verdict}`;
      report("name", message, "Rename the tool. The prefix counts towards the length.");
    },
  };
}

const OPENAI_NAME = [/^[\w-]{1,64}$/, '1 to 64 letters, digits, "_" and "-"'] as const;

export const NAME_RULES: Rule[] = [
  {
    code: "duplicate_name",
    stage: "callability",
    severity: "error",
    targets: TARGETS,
    summary: "An earlier tool of the same namespace has this name, so a call can reach only one of them.",
    sources: [MCP_SPECIFICATION],
    list(tools, reportFor) {
      const firstIndex = new Map<string, number>();
      for (const [index, { definition, fullName }] of tools.entries()) {
        if (fullName === undefined) continue;
        const key = JSON.stringify([typeof definition.namespace === "string" ? definition.namespace : "", fullName]);
        const first = firstIndex.get(key);
        if (first === undefined) firstIndex.set(key, index);
        else
          reportFor(index)("name", `tools[${first}] has the same name, and a call can reach only one.`, "Rename one.");
      }
    },
  },
  nameRule(
    { targets: ["mcp"], stage: "transport", severity: "warning", sources: [MCP_SPECIFICATION] },
    /^[\w.-]{1,128}$/,
    '1 to 128 letters, digits, "_", "-" and "."',
    "MCP recommends that it be.",
  ),
  nameRule({ targets: OPENAI, severity: "error", sources: [OPENAI_SDK] }, ...OPENAI_NAME, "OpenAI refuses it."),
  nameRule(
    { targets: ["chatgpt"], severity: "warning", sources: [OPENAI_SDK] },
    ...OPENAI_NAME,
    "OpenAI's API refuses it; what ChatGPT does is not known.",
  ),
  nameRule(
    { targets: ANTHROPIC, severity: "error", sources: [ANTHROPIC_TOOLS] },
    /^[\w-]{1,128}$/,
    '1 to 128 letters, digits, "_" and "-"',
    "Anthropic refuses it.",
  ),
  nameRule(
    { targets: ANTHROPIC, severity: "warning", sources: [reported("microsoft/mcp/issues/842")] },
    /^(?![\w-]{65,128}$)/,
    "within 64 characters",
    "Anthropic documents 128, but Bedrock and older reports say 64.",
  ),
  nameRule(
    { targets: ["gemini"], severity: "error", sources: [GEMINI_SDK] },
    /^[a-zA-Z_][\w.:-]{0,127}$/,
    '1 to 128 letters, digits, "_", ".", ":" and "-", led by a letter or "_"',
    "Gemini refuses it.",
  ),
];
