import type { ToolDefinition } from "@toolshape/schema-ast";
import { pruneDefinitions } from "./fixes/definitions.ts";
import { copy, type Edit, type Fix, withEdits } from "./fixes/edit.ts";
import { FIXES } from "./fixes/index.ts";
import { Standing } from "./fixes/standing.ts";
import { Subject } from "./fixes/subject.ts";
import { FIELDS, type Field } from "./schema-document.ts";
import { chooseTargets, type Target } from "./targets.ts";
import { type ToolsList, toolsOf } from "./tool-list.ts";

export interface FixOptions {
  /** `["chatgpt"]` by default. */
  targets?: readonly Target[];
}

export interface Change {
  /** The tool's name. */
  tool: string;
  /** Spelled like a finding's, and true of the schema as the changes before it left it. */
  path: string;
  code: string;
  message: string;
}

export interface FixResult<Definition = ToolDefinition> {
  /** A tool that needs no change is the one given; any other is a copy with new schemas. */
  tools: Definition[];
  changes: Change[];
}

/** Where a fix's edits do harm together, they are tried in halves, down to sixteenths. */
const MAX_TRIALS = 31;

/**
 * Rewrites schemas so that the targets refuse or lose less, without changing which values they accept.
 * A rewrite is kept only if it helps a target and harms none. The input is left as it is.
 */
export function fixToolsList<Definition extends ToolDefinition>(
  list: ToolsList<Definition>,
  options: FixOptions = {},
): FixResult<Definition> {
  const targets = chooseTargets(options.targets);
  const changes: Change[] = [];
  const tools = toolsOf(list).map((tool, index) => {
    const first = new Standing(tool, targets);
    let standing = first;
    for (let step = nextStep(standing); step; step = nextStep(standing)) {
      for (const { path, code, message } of step.changes) {
        changes.push({ tool: tool.name, path: `tools[${index}].${step.field}${path}`, code, message });
      }
      standing = step.standing;
    }
    return standing === first ? tool : (standing.tool.definition as unknown as Definition);
  });
  return { tools, changes };
}

interface Step {
  field: Field;
  changes: Omit<Change, "tool">[];
  standing: Standing;
}

/** The first improvement that any fix offers. It depends on the tool alone, so a tool without one stays fixed. */
function nextStep(standing: Standing): Step | undefined {
  if (standing.tool.fullName === undefined) return undefined;
  for (const field of FIELDS) {
    const document = standing.tool.schemas[field];
    const findings = standing.findingsIn(field);
    if (!document || findings.length === 0) continue;
    const subject = new Subject(document, findings, standing.targets);
    for (const fix of FIXES) {
      const batches: Edit[][] = [fix.edits(subject)];
      for (const edits of batches) {
        if (edits.length === 0) continue;
        const step = applyEdits(standing, field, edits, fix);
        const helps = fix.revealsMore || step.standing.isBetterThan(standing);
        if (helps && !step.standing.isWorseThan(standing)) return step;
        const half = edits.length >> 1;
        if (half > 0 && batches.length < MAX_TRIALS) batches.push(edits.slice(0, half), edits.slice(half));
      }
    }
  }
  return undefined;
}

function applyEdits(before: Standing, field: Field, edits: Edit[], { code, message, prunes }: Fix): Step {
  const changes = edits.map(({ path }) => ({ path, code, message }));
  const standing = before.with(field, copy(withEdits(before.tool.schemas[field]?.root.source, edits)));
  const document = standing.tool.schemas[field];
  const pruned = prunes && document && pruneDefinitions(document);
  if (!pruned) return { field, changes, standing };
  return { field, changes: [...changes, ...pruned.changes], standing: before.with(field, pruned.schema) };
}
