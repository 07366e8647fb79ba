import type { Diagnostic } from "@toolshape/schema-ast";
import { createFinder, isRendered } from "../findings.ts";
import { limitsOf } from "../limits/index.ts";
import { RULES } from "../rules/index.ts";
import { isMinor } from "../rules/losses.ts";
import type { ListedTool } from "../rules/rule.ts";
import { type RequestMeasure, shareOfRequest } from "../rules/sizes.ts";
import type { Field, SchemaDocument } from "../schema-document.ts";
import type { Target } from "../targets.ts";
import { readTool } from "../tool-list.ts";
import { FixContext } from "./context.ts";

/** A tool that gives no finding of its own, to carry one schema. */
const NEUTRAL_TOOL = { name: "tool", inputSchema: { type: "object", properties: {} } };

/** No rewrite changes a schema's words, though one may repeat them. */
const RULES_OF_FORM = RULES.filter(({ stage }) => stage !== "wording");

/** The kinds of findings that are counted apart: errors, lost types and other warnings. */
const KINDS: ((finding: Diagnostic) => boolean)[] = [
  ({ severity }) => severity === "error",
  ({ code }) => code === "lost_type" || code === "changed_type",
  ({ severity, code }) => severity === "warning" && code !== "lost_type" && code !== "changed_type",
];

/** Rendering takes several times as long as the rules. */
function cheapestFirst(targets: Target[]): Target[] {
  return targets.toSorted((a, b) => Number(isRendered(a)) - Number(isRendered(b)));
}

/** One version of a schema, and what the requested targets find in it. A target is checked only when needed. */
export class Candidate {
  private readonly targets: Target[];
  /** Shared by all versions of a schema. The target that refused the last rewrite goes first, as it often refuses the next. */
  private readonly askingOrder: Target[];
  private readonly field: Field;
  private readonly tool: ListedTool;
  private readonly byTarget = new Map<Target, Diagnostic[]>();
  private knownContext: FixContext | undefined;

  constructor(schema: unknown, field: Field, targets: Target[], askingOrder = cheapestFirst(targets)) {
    this.targets = targets;
    this.askingOrder = askingOrder;
    this.field = field;
    this.tool = readTool({ ...NEUTRAL_TOOL, [field]: schema });
  }

  /** Absent if the schema cannot be parsed. */
  get document(): SchemaDocument | undefined {
    return this.tool.schemas[this.field];
  }

  get context(): FixContext | undefined {
    if (this.knownContext || !this.document) return this.knownContext;
    const findings = this.targets
      .flatMap((target) => this.findingsFor(target))
      .map((finding) => ({ ...finding, path: (finding.place as string).slice(this.field.length) }));
    this.knownContext = new FixContext(this.document, findings, this.targets);
    return this.knownContext;
  }

  with(schema: unknown): Candidate {
    return new Candidate(schema, this.field, this.targets, this.askingOrder);
  }

  isWorseThan(before: Candidate): boolean {
    const isWorseFor = (target: Target): boolean => {
      const growth = this.growthSince(before, target);
      // Fewer errors outweigh more warnings: a refused tool is of no use, and a renderer lists no losses for it.
      const [errors = 0] = growth;
      return this.takesMoreOfRequest(before, target) || (errors >= 0 && growth.some((count) => count > 0));
    };
    if (!this.document) return true;
    const objector = this.askingOrder.findIndex(isWorseFor);
    if (objector > 0) this.askingOrder.unshift(...this.askingOrder.splice(objector, 1));
    return objector !== -1;
  }

  isBetterThan(before: Candidate): boolean {
    return this.targets.some((target) => this.growthSince(before, target).some((count) => count < 0));
  }

  private takesMoreOfRequest(before: Candidate, target: Target): boolean {
    const measures = limitsOf(target, "requestSize").flatMap(Object.keys) as RequestMeasure[];
    return measures.some((measure) => shareOfRequest(this.tool, measure) > shareOfRequest(before.tool, measure));
  }

  private growthSince(before: Candidate, target: Target): number[] {
    const [now, then] = [this.findingsFor(target), before.findingsFor(target)];
    return KINDS.map((isOfKind) => now.filter(isOfKind).length - then.filter(isOfKind).length);
  }

  private findingsFor(target: Target): Diagnostic[] {
    const known = this.byTarget.get(target);
    if (known) return known;
    const find = createFinder([target], [this.tool.definition], undefined, RULES_OF_FORM);
    const findings = find(this.tool, 0).filter((finding) => !isMinor(finding));
    this.byTarget.set(target, findings);
    return findings;
  }
}
