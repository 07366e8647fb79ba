/** Something that was refused, lost or passed over, with its place. */
export interface Diagnostic {
  severity: "error" | "warning";
  /** Stable, in snake_case. */
  code: string;
  /** A JSON pointer within a schema, led by the schema's owner where there is one: `tools[0].inputSchema/properties/id`. */
  path: string;
  message: string;
  /** The provider or renderer that this is about. */
  target?: string;
  /** What to change. */
  hint?: string;
  /** The keyword that is malformed, or that holds a dangling reference. */
  keyword?: string;
  /** If this is about a configured server as a whole, its name. */
  server?: string;
  /** If this is about one tool of a list, that tool's position. */
  toolIndex?: number;
  /** With `toolIndex`, the path from the tool on: `inputSchema/properties/id`. Empty for the tool as a whole. */
  place?: string;
}

/** A diagnostic whose path starts at a tool, as one about the list that holds the tool. */
export function inToolList(diagnostic: Diagnostic, toolIndex: number): Diagnostic {
  const place = diagnostic.path;
  return { ...diagnostic, path: pathInToolList(toolIndex, place), toolIndex, place };
}

export function pathInToolList(toolIndex: number, place: string): string {
  return `tools[${toolIndex}]${place && "."}${place}`;
}
