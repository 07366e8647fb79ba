import { isNumeric } from "./json.ts";
import { ParserError } from "./parser-error.ts";

/** The nesting of schemas and of values. The deepest real tool schemas stay under 30. */
const MAX_DEPTH = 200;
/** Schemas, and the members of values such as `enum` and `default`, in one document. */
const MAX_SIZE = 500_000;

/** Keeps one document within the limits. Depth also ends the walk through an object that contains itself. */
export class Budget {
  private size = 0;
  private depth = 0;
  /** By depth. They are written over and not popped, since an array that shrinks is copied when it grows again. */
  private readonly ancestors: object[] = [];
  private readonly ancestorPaths: string[] = [];

  count(path: string, amount = 1): void {
    this.size += amount;
    if (this.size > MAX_SIZE) {
      throw new ParserError(`The schema holds more than ${MAX_SIZE} schemas and values`, path, "too_large");
    }
  }

  enter(value: object, path: string): void {
    this.ancestors[this.depth] = value;
    this.ancestorPaths[this.depth] = path;
    if (++this.depth > MAX_DEPTH) throw this.depthError(path);
  }

  leave(): void {
    this.depth--;
  }

  /** Counts a keyword's value, and tells whether JSON can hold it. */
  measure(value: unknown, path: string): boolean {
    if (typeof value !== "object" || value === null) return isJsonScalar(value);
    const members = Array.isArray(value) ? value : Object.values(value).filter((member) => member !== undefined);
    this.count(path, members.length);
    this.enter(value, path);
    let isJson = true;
    for (const member of members) isJson = this.measure(member, path) && isJson;
    this.leave();
    return isJson;
  }

  private depthError(path: string): ParserError {
    const repeat = this.ancestors.findIndex((ancestor, index) => this.ancestors.indexOf(ancestor) < index);
    if (repeat === -1) return new ParserError(`The schema is nested more than ${MAX_DEPTH} deep`, path, "too_deep");
    const reason = "The schema is a JavaScript object that contains itself; write recursion with $ref";
    return new ParserError(reason, this.ancestorPaths[repeat], "circular_object");
  }
}

function isJsonScalar(value: unknown): boolean {
  return value === null || typeof value === "string" || typeof value === "boolean" || isNumeric(value);
}
