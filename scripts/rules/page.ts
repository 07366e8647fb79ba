// The rules are not part of the package's API, so they are read from its source.

import { markdownTable } from "@toolshape/testing/markdown-table";
import { RULES } from "../../packages/validator/src/rules/index.ts";
import { LOSSES } from "../../packages/validator/src/rules/losses.ts";
import type { RuleInfo, Stage } from "../../packages/validator/src/rules/rule.ts";
import { TARGETS } from "../../packages/validator/src/targets.ts";

const STAGES: Record<Stage, [heading: string, question: string]> = {
  transport: ["MCP transport", "Does the tool get through `tools/list` and the client?"],
  validity: ["Validity", "Does the schema fit the meta-schema of 2020-12?"],
  compilation: ["Compilation", "Can a validator be built from the valid schema?"],
  visibility: ["Visibility", "Does the provider take the tool, and show it to the model?"],
  transformation: ["Transformation", "Does the model see the schema as it was written?"],
  callability: ["Callability", "Can the model make a call that reaches the tool and fits its schema?"],
  wording: ["Wording", "Do the model and the person who approves a call learn what the tool does?"],
};

function row({ code, severity, targets, summary, sources }: RuleInfo): string[] {
  const evidence = Array.from(
    Map.groupBy(sources, (source) => source.evidence),
    ([kind, ofKind]) => `${kind}: ${ofKind.map(({ title, url }) => (url ? `[${title}](${url})` : title)).join(", ")}`,
  );
  const scope = targets.length === TARGETS.length ? "all" : targets.join(", ");
  return [`\`${code}\``, severity, scope, summary, evidence.join("; ")];
}

/** The generated section of wiki/reference/rules.md. */
export function rulesByStage(): string {
  const sections = Object.entries(STAGES).map(([stage, [heading, question]]) => {
    const rows = [...RULES, ...LOSSES].filter((rule) => rule.stage === stage).map(row);
    return `## ${heading}\n\n${question}\n\n${markdownTable(["Code", "Severity", "Targets", "Found when", "Evidence"], rows)}`;
  });
  return sections.join("\n\n");
}
