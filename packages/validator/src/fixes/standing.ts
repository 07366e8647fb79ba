import type { Diagnostic } from "@toolshape/schema-ast";
import { findingsFor, isRendered } from "../findings.ts";
import { REQUEST_LIMITS } from "../rules/anthropic-strict.ts";
import { isMinor } from "../rules/losses.ts";
import type { ListedTool } from "../rules/rule.ts";
import type { Field } from "../schema-document.ts";
import type { Target } from "../targets.ts";
import { readTool } from "../tool-list.ts";

/** Counts of findings, of which one may not be traded for another. */
type Tally = [errors: number, lostTypes: number, otherWarnings: number];

/** How one tool fares with the requested targets. */
export class Standing {
  readonly tool: ListedTool;
  readonly targets: Target[];
  private readonly findings: Diagnostic[];
  private readonly tallies: Tally[];

  constructor(definition: unknown, targets: Target[]) {
    this.tool = readTool(definition);
    this.targets = targets;
    const byTarget = targets.map((target) =>
      findingsFor(target, [this.tool], undefined)
        .flat()
        .filter((finding) => !isMinor(finding)),
    );
    this.findings = byTarget.flat();
    this.tallies = byTarget.map(tally);
  }

  /** The findings in one schema that are not minor, with paths that start at that schema. */
  findingsIn(field: Field): Diagnostic[] {
    const owner = `tools[0].${field}`;
    return this.findings
      .filter(({ path }) => path.startsWith(owner))
      .map((finding) => ({ ...finding, path: finding.path.slice(owner.length) }));
  }

  with(field: Field, schema: unknown): Standing {
    const { definition } = this.tool;
    const key = field === "inputSchema" && definition.inputSchema === undefined ? "parameters" : field;
    // The prototype holds the methods of a tool that is an instance of a class.
    const copy = Object.setPrototypeOf({ ...definition, [key]: schema }, Object.getPrototypeOf(definition));
    return new Standing(copy, this.targets);
  }

  isWorseThan(before: Standing): boolean {
    if (Object.keys(this.tool.unreadable).length > Object.keys(before.tool.unreadable).length) return true;
    return this.targets.some((target, index) => {
      const [now, then] = [this.tallies[index], before.tallies[index]] as [Tally, Tally];
      // A renderer reports no losses of a tool that it drops, so those that show up afterwards are not new.
      if (isRendered(target) && now[0] < then[0]) return false;
      const takesMoreOfRequest =
        target === "anthropic-strict" && REQUEST_LIMITS.some(([, , count]) => count(this.tool) > count(before.tool));
      return takesMoreOfRequest || now.some((count, kind) => count > (then[kind] as number));
    });
  }

  isBetterThan(before: Standing): boolean {
    const then = before.tallies.flat();
    return this.tallies.flat().some((count, index) => count < (then[index] as number));
  }
}

function tally(findings: Diagnostic[]): Tally {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const lostTypes = findings.filter(({ code }) => code === "lost_type" || code === "changed_type").length;
  return [errors, lostTypes, findings.length - errors - lostTypes];
}
