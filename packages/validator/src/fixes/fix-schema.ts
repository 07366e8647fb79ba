import type { Field } from "../schema-document.ts";
import type { Target } from "../targets.ts";
import { pruneDefinitions } from "./definitions.ts";
import { copy, type Edit, type Fix, type SchemaChange, withEdits } from "./edit.ts";
import { FIXES } from "./index.ts";
import { Standing } from "./standing.ts";
import type { Subject } from "./subject.ts";

/** Where a fix's edits do harm together, they are tried in halves, down to eighths. */
const MAX_TRIALS = 15;

interface Step {
  standing: Standing;
  changes: SchemaChange[];
}

/** Tries the fixes in turn until each has failed on the same schema. That depends on the schema alone, so it stays fixed. */
export function fixSchema(
  schema: unknown,
  field: Field,
  targets: Target[],
): { schema: unknown; changes: SchemaChange[] } {
  let standing = new Standing(schema, field, targets);
  const steps: Step[] = [];
  for (let turn = 0, failures = 0; failures < FIXES.length; ) {
    const step = tryFix(FIXES[turn % FIXES.length] as Fix, standing);
    if (step) {
      steps.push(step);
      standing = step.standing;
      failures = 0;
    } else {
      failures++;
      turn++;
    }
  }
  return { schema: standing.document?.root.source, changes: steps.flatMap(({ changes }) => changes) };
}

function tryFix(fix: Fix, before: Standing): Step | undefined {
  const { subject } = before;
  if (!subject || subject.findings.length === 0) return undefined;
  const batches = [fix.edits(subject)].filter((edits) => edits.length > 0);
  for (const edits of batches) {
    const step = applyEdits(fix, edits, subject, before);
    if (!step.standing.isWorseThan(before)) {
      if (fix.revealsMore || step.standing.isBetterThan(before)) return step;
    } else if (edits.length > 1 && batches.length < MAX_TRIALS) {
      batches.push(edits.slice(0, edits.length >> 1), edits.slice(edits.length >> 1));
    }
  }
  return undefined;
}

function applyEdits({ code, message, prunes }: Fix, edits: Edit[], { document }: Subject, before: Standing): Step {
  const changes = edits.map(({ path }) => ({ path, code, message }));
  const standing = before.with(withEdits(document.root.source, copy(edits) as Edit[]));
  const pruned = prunes && standing.document && pruneDefinitions(standing.document);
  if (!pruned) return { standing, changes };
  return { standing: before.with(pruned.schema), changes: [...changes, ...pruned.changes] };
}
