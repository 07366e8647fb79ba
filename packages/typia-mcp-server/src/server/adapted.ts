import type { Tool } from "@toolshape/schema-ast";
import { withFields } from "@toolshape/schema-ast/internal";
import { adaptTools, type Target } from "@toolshape/validator";
import type { ReportingOptions } from "../options.ts";

/** A call's record and its approval keep the tool's own name. Only the name that it is served by is adapted. */
export function adapted(
  named: Map<string, Tool>,
  target: Target,
  { onDiagnostic }: ReportingOptions,
): [string, Tool][] {
  const originals = [...named.values()];
  const served = Array.from(named, ([name, tool]) => withFields(tool, { name }));
  return adaptTools(served, { target, onDiagnostic }).map((tool, index) => [
    tool.name,
    { ...tool, name: (originals[index] as Tool).name },
  ]);
}
