// A registered symbol lets two installed copies of this package recognise each other's errors.
const MARK = Symbol.for("toolshape.ToolError");

/** A failure whose message is meant for the model, and reaches it as it is. */
export class ToolError extends Error {
  override readonly name: string = "ToolError";

  static {
    Object.defineProperty(ToolError.prototype, MARK, { value: true });
  }

  static isInstance(value: unknown): value is ToolError {
    return typeof value === "object" && value !== null && MARK in value;
  }
}
