import { RENDER_TARGETS, type RenderTarget, renderTool, renderToolsList } from "@toolshape/openai-renderer";
import type { Diagnostic, ToolDefinition } from "@toolshape/schema-ast";
import { groupBy, inToolList, pathInToolList } from "@toolshape/schema-ast/internal";
import { hintForAuthor } from "./rules/hints.ts";
import { RULES } from "./rules/index.ts";
import type { Definition, ListedTool, Report, Rule } from "./rules/rule.ts";
import { FIELDS, type Field } from "./schema-document.ts";
import { READING_OUTPUT, type Target } from "./targets.ts";

/** The renderers need a prefix, and no real one is shorter. */
const SHORTEST_PREFIX = "mcp__x__";

/** It must be given each tool of its list once, in their order. */
type Finder = (tool: ListedTool, index: number) => Diagnostic[];

/**
 * What the targets make of a list's tools. Target by target, it gives the findings of the rules and then the losses of
 * the renderer. It goes a tool at a time, so that only one tool's schemas are parsed at once.
 */
export function createFinder(targets: Target[], list: Definition[], prefix?: string, rules: Rule[] = RULES): Finder {
  const byRules = rules.flatMap((rule) => {
    const concerned = targets.filter((target) => rule.targets.includes(target));
    return concerned.length > 0 ? ruleFinder(rule, concerned, list) : [];
  });
  const byRenderer = targets.map((target) => isRendered(target) && lossFinder(target, list, prefix || SHORTEST_PREFIX));
  return (tool, index) => {
    const byTarget = groupBy(
      byRules.flatMap((find) => find(tool, index)),
      ({ target }) => target,
    );
    return targets.flatMap((target, at) => {
      const found = byTarget.get(target) ?? [];
      // Where a rule has spoken, it has named the cause of a drop more exactly.
      const isNew = (loss: Diagnostic): boolean =>
        loss.code !== "dropped_tool" || !found.some(({ path }) => path === loss.path);
      const findLosses = byRenderer[at];
      return withoutOutranked(findLosses ? found.concat(findLosses(tool, index).filter(isNew)) : found);
    });
  };
}

/** A warning adds nothing to an error of the same kind at the same place. */
function withoutOutranked(findings: Diagnostic[]): Diagnostic[] {
  const errors = findings.filter(({ severity }) => severity === "error");
  if (errors.length === 0 || errors.length === findings.length) return findings;
  const outranking = new Set(errors.map(({ code, place }) => code + place));
  return findings.filter(({ severity, code, place }) => severity === "error" || !outranking.has(code + place));
}

export function isRendered(target: Target): target is RenderTarget {
  return RENDER_TARGETS.includes(target as RenderTarget);
}

/** Applies a rule once, for all the targets that it concerns. */
function ruleFinder(rule: Rule, targets: Target[], list: Definition[]): Finder {
  const { severity, code } = rule;
  const checkTool = rule.list?.(list) ?? rule.tool;
  const readers = {
    inputSchema: targets,
    outputSchema: rule.field ? targets : targets.filter((target) => READING_OUTPUT.includes(target)),
  };
  const readsSchemas = Boolean(rule.schema ?? rule.node);
  const fields = FIELDS.filter((field) => readsSchemas && (rule.field ?? field) === field && readers[field].length > 0);

  return (tool, toolIndex) => {
    const found: Diagnostic[] = [];
    const reportIn =
      (field?: Field): Report =>
      (within, message, generalHint, keyword) => {
        const root = field && tool.schemas[field]?.root;
        const hint = root ? hintForAuthor({ code, keyword, hint: generalHint }, root) : generalHint;
        const place = (field ?? "") + within;
        const path = pathInToolList(toolIndex, place);
        for (const target of field ? readers[field] : targets) {
          const finding: Diagnostic = { severity, code, path, message, target, hint, toolIndex, place };
          if (keyword !== undefined) finding.keyword = keyword;
          found.push(finding);
        }
      };
    checkTool?.(tool, reportIn(), toolIndex);
    for (const field of fields) {
      const document = tool.schemas[field];
      if (!document) continue;
      const report = reportIn(field);
      rule.schema?.(document, report);
      if (rule.node) for (const node of document.nodes) rule.node(node, report, document);
    }
    return found;
  };
}

function lossFinder(target: RenderTarget, list: Definition[], prefix: string): Finder {
  // What becomes of a name depends on the other names, and on nothing else.
  const ofAllNames: Diagnostic[] = [];
  renderToolsList({ tools: list.map(({ name }) => ({ name }) as ToolDefinition) }, prefix, {
    target,
    onDiagnostic: (loss) => loss.place === "name" && ofAllNames.push(loss),
  });
  const byTool = groupBy(ofAllNames, ({ toolIndex }) => toolIndex);
  return ({ definition }, index) => {
    const ofName = byTool.get(index) ?? [];
    if (ofName.some(({ code }) => code === "dropped_tool")) return ofName;
    const { diagnostics } = renderTool(definition as unknown as ToolDefinition, { target, prefix });
    return [...ofName, ...diagnostics.filter(({ path }) => path !== "name").map((loss) => inToolList(loss, index))];
  };
}
