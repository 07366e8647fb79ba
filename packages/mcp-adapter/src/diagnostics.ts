import type { Diagnostic } from "@toolshape/schema-ast";

export type Report = (diagnostic: Diagnostic) => void;

/** The diagnostic for a server that is left out. */
export function serverError(name: string, code: string, problem: string): Diagnostic {
  return { severity: "error", code, path: serverPath(name), server: name, message: `${serverLabel(name)} ${problem}` };
}

export function serverWarning(name: string, code: string, problem: string): Diagnostic {
  return { ...serverError(name, code, problem), severity: "warning" };
}

export function serverPath(name: string): string {
  return `mcpServers.${name}`;
}

export function serverLabel(name: string): string {
  return `The MCP server ${JSON.stringify(name)}`;
}

/** Passes each diagnostic on once, however often a list is read or a tool is called. */
export function withoutRepeats(report: Report): Report {
  const seen = new Set<string>();
  return (diagnostic) => {
    const key = JSON.stringify(diagnostic);
    if (seen.has(key)) return;
    seen.add(key);
    report(diagnostic);
  };
}
