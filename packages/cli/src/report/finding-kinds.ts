import type { Diagnostic } from "@toolshape/schema-ast";
import { isMinor } from "@toolshape/validator/internal";
import type { FindingKind, StoredFinding } from "./model.ts";

export function kindOf(issue: Diagnostic): FindingKind {
  const { target = "", severity, code, message, hint } = issue;
  return { target, level: isMinor(issue) ? "minor" : severity, code, message, hint };
}

/** Numbers the kinds of findings as they come. */
export class FindingKinds {
  readonly all: FindingKind[] = [];
  private readonly indexes = new Map<string, number>();

  store(issues: Diagnostic[]): StoredFinding[] {
    return issues.map((issue) => [issue.place ?? "", this.indexOf(issue)]);
  }

  private indexOf(issue: Diagnostic): number {
    const { target, severity, code, message, hint } = issue;
    const key = `${target} ${severity} ${code} ${message}\n${hint}`;
    if (!this.indexes.has(key)) this.indexes.set(key, this.all.push(kindOf(issue)) - 1);
    return this.indexes.get(key) as number;
  }
}
