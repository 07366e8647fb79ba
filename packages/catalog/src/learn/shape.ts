import type { TextKind } from "./text-kind.ts";

export type Scalar = "string" | "number" | "bigint" | "boolean" | "null";

/** All that has been seen at one place of a tool's results, without any value. This is also its stored form. */
export interface Shape {
  /** Anything may stand here. */
  any?: true;
  scalars?: Scalar[];
  /** What kinds of text a whole result has been. */
  texts?: TextKind[];
  /** Of an array. */
  items?: Shape;
  /** An array was too long to be read to its end. */
  hasUnreadItems?: true;
  /** Of an object whose keys are names. */
  fields?: Record<string, Shape>;
  /** Beside those fields, there were keys that are data. */
  hasDataKeys?: true;
  /** Of an object whose keys are data. A shape never has both this and `fields`. */
  values?: Shape;
  /** As a field, it was sometimes missing. */
  isOptional?: true;
}

export const ANY: Shape = { any: true };
/** Nothing has been seen, as among the items of an empty array. */
export const UNSEEN: Shape = {};

/** An object with more keys is taken for a table of data. */
export const MAX_FIELDS = 100;
/** A refusal and an answer have different fields, and that does not make their keys data. */
const ERROR_FIELD = /^(errors?|message|detail)$/i;

/**
 * A shape that admits all that either does.
 * @param areCalls the two come from different calls, and not from two items of one list.
 */
export function merge(a: Shape, b: Shape, areCalls = false): Shape {
  const isOptional = a.isOptional ?? b.isOptional;
  if (a.any || b.any) return { any: true, isOptional };
  return {
    scalars: union(a.scalars, b.scalars),
    texts: union(a.texts, b.texts),
    items: a.items && b.items ? merge(a.items, b.items, areCalls) : (a.items ?? b.items),
    hasUnreadItems: a.hasUnreadItems ?? b.hasUnreadItems,
    ...mergeObjects(a, b, areCalls),
    isOptional,
  };
}

function union<Item>(a: Item[] | undefined, b: Item[] | undefined): Item[] | undefined {
  return a && b ? [...new Set([...a, ...b])] : (a ?? b);
}

function mergeObjects(a: Shape, b: Shape, areCalls: boolean): Shape {
  const hasDataKeys = a.hasDataKeys ?? b.hasDataKeys;
  if (a.values || b.values) return { values: [...valuesOf(a), ...valuesOf(b)].reduce(mergeValues) };
  if (!a.fields || !b.fields) return { fields: a.fields ?? b.fields, hasDataKeys };

  const [ours, theirs] = [new Map(Object.entries(a.fields)), new Map(Object.entries(b.fields))];
  const names = new Set([...ours.keys(), ...theirs.keys()]);
  const shared = ours.size + theirs.size - names.size;
  const fewer = Math.min(ours.size, theirs.size);
  const areUnrelated = areCalls ? shared < fewer / 2 : shared === 0 && fewer > 0;
  const isRefusal = [ours, theirs].some(({ size }, side) => size <= 3 && hasErrorField(side === 0 ? a : b));
  if (names.size > MAX_FIELDS || (areUnrelated && !isRefusal)) return tableOf([...valuesOf(a), ...valuesOf(b)]);

  const fields = [...names].map((name): [string, Shape] => {
    const [one, other] = [ours.get(name), theirs.get(name)];
    return [name, one && other ? merge(one, other, areCalls) : { ...(one ?? other), isOptional: true }];
  });
  return { fields: Object.fromEntries(fields), hasDataKeys };
}

function hasErrorField({ fields = {} }: Shape): boolean {
  return Object.keys(fields).some((name) => ERROR_FIELD.test(name));
}

function valuesOf({ values, fields = {}, hasDataKeys }: Shape): Shape[] {
  return values ? [values] : [...Object.values(fields), ...(hasDataKeys ? [ANY] : [])];
}

function mergeValues(a: Shape, b: Shape): Shape {
  return { ...merge(a, b), isOptional: undefined };
}

/** An object whose keys change from call to call. Its values share one shape only if all of them are records. */
export function tableOf(values: Shape[]): Shape {
  return { values: values.every(({ fields }) => fields) ? values.reduce(mergeValues, UNSEEN) : ANY };
}

/** The shape without its deepest levels, as far as that is needed to keep its JSON within a length. */
export function bounded(shape: Shape, maxLength: number, depth: number): Shape {
  const cut = downTo(shape, depth);
  return depth === 0 || JSON.stringify(cut).length <= maxLength ? cut : bounded(cut, maxLength, depth - 1);
}

function downTo(shape: Shape, depth: number): Shape {
  const { items, fields, values, isOptional } = shape;
  if (!items && !fields && !values) return shape;
  if (depth === 0) return { any: true, isOptional };
  const inner = (member: Shape): Shape => downTo(member, depth - 1);
  return {
    ...shape,
    items: items && inner(items),
    fields: fields && Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, inner(field)])),
    values: values && inner(values),
  };
}
