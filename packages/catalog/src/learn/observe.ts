import { isFieldName, isKeyedByData } from "./data-keys.ts";
import { type Request, readRequest } from "./request.ts";
import { ANY, bounded, MAX_FIELDS, merge, type Scalar, type Shape, tableOf, UNSEEN } from "./shape.ts";
import { textKindOf } from "./text-kind.ts";

const MAX_DEPTH = 8;
const MAX_SHAPE_LENGTH = 6000;
/** How many values of one result are read. Long lists stop early, to leave some for what follows them. */
const MAX_READ = { all: 20_000, inLongLists: 15_000 };
const SHORT_LIST = 20;

/** The shape that also admits this result. It is the same object if it already did. */
export function observe(known: Shape, args: unknown, result: unknown): Shape {
  if (typeof result === "string") {
    const kind = textKindOf(result);
    return known.any || known.texts?.includes(kind) ? known : combine(known, { scalars: ["string"], texts: [kind] });
  }
  if (new Reader().fits(known, result)) return known;
  const request = readRequest(args);
  if (request.language === "code") return ANY;
  return combine(known, request.language === "sql" ? shapeOfRows(result) : new Reader(request).shapeOf(result, 0));
}

/** Merges what was learned from different calls. */
export function combine(a: Shape, b: Shape): Shape {
  return bounded(merge(a, b, true), MAX_SHAPE_LENGTH, MAX_DEPTH);
}

/** A query chooses its own columns, so only the wrapping is learned, as in `{ rows: [], rowCount }`. */
function shapeOfRows(value: unknown, depth = 0): Shape {
  if (Array.isArray(value)) {
    if (value.length === 0) return { items: UNSEEN };
    return { items: value.every(isPlainObject) ? { values: ANY } : ANY };
  }
  if (!isPlainObject(value)) return depth === 0 ? ANY : new Reader().shapeOf(value, MAX_DEPTH);
  const entries = entriesOf(value);
  const isWrapping = depth === 0 && entries.length <= MAX_FIELDS && entries.some(([, member]) => Array.isArray(member));
  if (!isWrapping || !entries.every(([key]) => isFieldName(key))) return { values: ANY };
  return { fields: Object.fromEntries(entries.map(([key, member]) => [key, shapeOfRows(member, 1)])) };
}

/** Reads one result, as far as its budget goes. What it leaves unread may be anything. */
class Reader {
  private readonly request: Request | undefined;
  private read = 0;

  constructor(request?: Request) {
    this.request = request;
  }

  /** Most results hold nothing new, and this finds that out without making anything. */
  fits(shape: Shape, value: unknown): boolean {
    if (++this.read > MAX_READ.all || shape.any) return shape.any === true;
    if (Array.isArray(value)) {
      const { items } = shape;
      if (!items) return false;
      for (let index = 0; index < value.length; index++) {
        if (this.shouldStopAt(index)) return shape.hasUnreadItems === true;
        if (!this.fits(items, value[index])) return false;
      }
      return true;
    }
    if (isPlainObject(value)) return this.objectFits(shape, value);
    const scalar = scalarOf(value);
    return scalar !== undefined && shape.scalars?.includes(scalar) === true;
  }

  shapeOf(value: unknown, depth: number): Shape {
    const scalar = scalarOf(value);
    if (scalar) return { scalars: [scalar] };
    if (++this.read > MAX_READ.all || depth >= MAX_DEPTH) return ANY;
    if (Array.isArray(value)) return this.shapeOfList(value, depth);
    return isPlainObject(value) ? this.shapeOfObject(entriesOf(value), depth) : ANY;
  }

  private objectFits({ fields, values, hasDataKeys }: Shape, object: Record<string, unknown>): boolean {
    if (values) return values.any === true || Object.values(object).every((member) => this.fits(values, member));
    if (!fields) return false;
    for (const key in object) {
      if (object[key] === undefined) continue;
      const field = Object.hasOwn(fields, key) ? fields[key] : undefined;
      if (!(field ? this.fits(field, object[key]) : hasDataKeys && !isFieldName(key))) return false;
    }
    for (const name in fields) {
      if (!fields[name]?.isOptional && (!Object.hasOwn(object, name) || object[name] === undefined)) return false;
    }
    return true;
  }

  private shapeOfList(list: unknown[], depth: number): Shape {
    let items = UNSEEN;
    for (const [index, item] of list.entries()) {
      if (this.shouldStopAt(index)) return { items, hasUnreadItems: true };
      if (!this.fits(items, item)) items = merge(items, this.shapeOf(item, depth + 1));
    }
    return { items };
  }

  private shapeOfObject(entries: [string, unknown][], depth: number): Shape {
    // Judging a key costs several times as much as reading a value.
    this.read += 4 * Math.min(entries.length, MAX_FIELDS);
    if (entries.length > MAX_FIELDS || isKeyedByData(entries)) {
      const { items, hasUnreadItems } = this.shapeOfList(
        entries.map(([, member]) => member),
        depth,
      );
      return { values: hasUnreadItems ? ANY : items };
    }
    const named = entries.filter(([key]) => isFieldName(key));
    const fields = named.map(([name, member]) => [name, this.shapeOf(member, depth + 1)] as const);
    const hasDataKeys = named.length < entries.length || undefined;
    const wereAskedFor = named.filter(([name]) => this.request?.terms.has(name)).length * 2 > named.length;
    if (wereAskedFor) return hasDataKeys ? { values: ANY } : tableOf(fields.map(([, shape]) => shape));
    return { fields: Object.fromEntries(fields), hasDataKeys };
  }

  private shouldStopAt(index: number): boolean {
    return index >= SHORT_LIST && this.read > MAX_READ.inLongLists;
  }
}

function scalarOf(value: unknown): Scalar | undefined {
  if (value === null || value === undefined) return "null";
  if (value instanceof Date) return "string";
  const type = typeof value;
  return type === "string" || type === "number" || type === "bigint" || type === "boolean" ? type : undefined;
}

/** An instance of a class may reach a script in any form. */
function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return (prototype === Object.prototype || prototype === null) && !("toJSON" in value);
}

function entriesOf(object: Record<string, unknown>): [string, unknown][] {
  return Object.entries(object).filter(([, member]) => member !== undefined);
}
