import { RENDER_TARGETS, type RenderTarget, renderToolsList } from "@toolshape/openai-renderer";
import type { Diagnostic, ToolDefinition } from "@toolshape/schema-ast";
import { inToolList } from "@toolshape/schema-ast/internal";
import { hintForAuthor } from "./rules/hints.ts";
import { RULES } from "./rules/index.ts";
import type { ListedTool, Report } from "./rules/rule.ts";
import { FIELDS, type Field } from "./schema-document.ts";
import { READING_OUTPUT, type Target } from "./targets.ts";

/** The renderers need a prefix, and no real one is shorter. */
const SHORTEST_PREFIX = "mcp__x__";

/** What one target makes of each tool: the findings of its rules, then the losses of its renderer. */
export function findingsFor(target: Target, tools: ListedTool[], prefix: string | undefined): Diagnostic[][] {
  const findings = tools.map((): Diagnostic[] => []);
  applyRules(target, tools, findings);
  if (isRendered(target)) addLosses(target, tools, prefix || SHORTEST_PREFIX, findings);
  return findings.map(withoutOutranked);
}

/** A warning adds nothing to an error of the same kind at the same place. */
function withoutOutranked(findings: Diagnostic[]): Diagnostic[] {
  const errors = new Set(findings.filter(({ severity }) => severity === "error").map(({ code, path }) => code + path));
  if (errors.size === 0) return findings;
  return findings.filter(({ severity, code, path }) => severity === "error" || !errors.has(code + path));
}

export function isRendered(target: Target): target is RenderTarget {
  return RENDER_TARGETS.includes(target as RenderTarget);
}

function applyRules(target: Target, tools: ListedTool[], findings: Diagnostic[][]): void {
  const fields = FIELDS.filter((field) => field === "inputSchema" || READING_OUTPUT.includes(target));
  for (const rule of RULES.filter(({ targets }) => targets.includes(target))) {
    const { severity, code } = rule;
    const reportFor =
      (index: number, field?: Field): Report =>
      (within, message, hint, keyword) => {
        const finding: Diagnostic = { severity, code, path: (field ?? "") + within, message, target, hint };
        if (keyword !== undefined) finding.keyword = keyword;
        const root = field && tools[index]?.schemas[field]?.root;
        if (root) finding.hint = hintForAuthor(finding, root);
        findings[index]?.push(inToolList(finding, index));
      };
    rule.list?.(tools, reportFor);
    for (const [index, tool] of tools.entries()) {
      rule.tool?.(tool, reportFor(index));
      for (const field of fields) {
        const document = tool.schemas[field];
        if (!document || (rule.field ?? field) !== field) continue;
        const report = reportFor(index, field);
        rule.schema?.(document, report);
        if (rule.node) for (const node of document.nodes) rule.node(node, report, document);
      }
    }
  }
}

function addLosses(target: RenderTarget, tools: ListedTool[], prefix: string, findings: Diagnostic[][]): void {
  // Where a rule has spoken, it has named the cause of a drop more exactly.
  const explained = new Set(findings.flat().map(({ path }) => path));
  const definitions = tools.map(({ definition }) => definition as unknown as ToolDefinition);
  renderToolsList({ tools: definitions }, prefix, {
    target,
    onDiagnostic(loss) {
      if (loss.code === "dropped_tool" && explained.has(loss.path)) return;
      findings[loss.toolIndex as number]?.push(loss);
    },
  });
}
