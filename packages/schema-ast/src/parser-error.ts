/** A value that is not a schema at all, or one past a stated limit. */
export class ParserError extends Error {
  override readonly name = "ParserError";
  /** Stable: `not_a_schema`, `too_deep`, `too_large` and `circular_object` come from the parser itself. */
  readonly code: string;
  /** A JSON pointer to the place, empty for the root. */
  readonly path: string;
  /** The message without the place. */
  readonly reason: string;

  constructor(reason: string, path = "", code = "invalid_schema") {
    super(`${reason} (at #${path.length > 200 ? `${path.slice(0, 200)}…` : path})`);
    this.code = code;
    this.path = path;
    this.reason = reason;
  }
}
