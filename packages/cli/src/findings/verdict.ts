import type { Diagnostic } from "@toolshape/schema-ast";
import { isMinor } from "@toolshape/validator/internal";
import type { Verdict } from "../report/model.ts";

/** What one target makes of a tool with these findings. Minor ones alone leave it fine. */
export function verdictOf(issues: Diagnostic[], target: string): Verdict {
  const serious = issues.filter((issue) => issue.target === target && !isMinor(issue));
  if (serious.length === 0) return "fine";
  return serious.some(({ severity }) => severity === "error") ? "refused" : "degraded";
}
