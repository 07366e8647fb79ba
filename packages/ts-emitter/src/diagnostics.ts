import type { Diagnostic } from "@toolshape/schema-ast";

/** Passes each diagnostic on once, though a schema may be read in several roles. */
export function withoutDuplicates(report: (diagnostic: Diagnostic) => void): (diagnostic: Diagnostic) => void {
  const seen = new Set<string>();
  return (diagnostic) => {
    const key = `${diagnostic.code} ${diagnostic.path}`;
    if (!seen.has(key)) report(diagnostic);
    seen.add(key);
  };
}
