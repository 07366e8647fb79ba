// Written out, since V8's own serializer could be reached only by handing a script's objects to the worker.

type Clone = <Value>(value: Value) => Value;
type ViewConstructor = new (buffer: ArrayBufferLike, offset: number, length: number) => object;

const ERROR_TYPES = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];

export function structuredClone(root: unknown): unknown {
  // A Map may take two results of one text for one.
  const copies = new WeakMap<object, object>();
  const clone = ((value: unknown): unknown => {
    const isOpaque = value instanceof Promise || value instanceof WeakMap || value instanceof WeakSet;
    if (isOpaque || typeof value === "function" || typeof value === "symbol") {
      throw Object.assign(new Error(`${String(value)} could not be cloned.`), { name: "DataCloneError" });
    }
    if (typeof value !== "object" || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    const leaf = copyLeaf(value, clone);
    const copy = leaf ?? emptyLike(value);
    copies.set(value, copy);
    if (!leaf) fill(copy, value, clone);
    return copy;
  }) as Clone;
  return clone(root);
}

function copyLeaf(value: object, clone: Clone): object | undefined {
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof RegExp) return new RegExp(value.source, value.flags);
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (value instanceof Number || value instanceof String || value instanceof Boolean) return Object(value.valueOf());
  if (!ArrayBuffer.isView(value)) return undefined;
  const length = value instanceof DataView ? value.byteLength : (value as Uint8Array).length;
  return new (value.constructor as ViewConstructor)(clone(value.buffer), value.byteOffset, length);
}

function emptyLike(value: object): object {
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  if (value instanceof Error) return new (ERROR_TYPES.find(({ name }) => name === value.name) ?? Error)(value.message);
  return Array.isArray(value) ? new Array(value.length) : {};
}

function fill(copy: object, value: object, clone: Clone): void {
  if (value instanceof Map) {
    for (const [key, entry] of value) (copy as Map<unknown, unknown>).set(clone(key), clone(entry));
  } else if (value instanceof Set) {
    for (const member of value) (copy as Set<unknown>).add(clone(member));
  } else {
    const enumerable = !(value instanceof Error);
    for (const key of enumerable ? Object.keys(value) : ["stack", "cause"].filter((own) => own in value)) {
      const entry = clone((value as Record<string, unknown>)[key]);
      Object.defineProperty(copy, key, { value: entry, enumerable, writable: true, configurable: true });
    }
  }
}
