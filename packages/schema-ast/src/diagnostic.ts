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
}
