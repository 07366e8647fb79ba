// A long integer equals the string of its digits, and a parsed text its text. So lookups find the one by the other too.
import { isOrdinaryNumber } from "../wire/marks.ts";
import { scriptSource } from "./script-source.ts";

type Method = (this: object, key: unknown, ...rest: unknown[]) => unknown;
/** Gives what a collection may hold in place of a key that it lacks. */
type FindTwin = (key: unknown, collection: object, isAdding: boolean) => unknown;
/** Gives the text that a value stood for when it came, which costs nothing to find. */
type FirstTextOf = (value: unknown) => string | undefined;

const LONG_DIGITS = /^-?[1-9]\d{15,99}$/;
export const SEARCHES = ["includes", "indexOf", "lastIndexOf"] as const;
const KEYED = {
  Set: [Set.prototype, ["has", "add", "delete"]],
  Map: [Map.prototype, ["has", "get", "set", "delete"]],
} as const;
/** A string of any other length equals no parsed text, and is looked for at the engine's own speed. */
export const textLengths: Set<number> = new Set();
let findsLongIntegers = false;

/** Called once a script has a long integer, so that no other pays for it. */
export function findLongIntegersByDigits(): void {
  if (findsLongIntegers) return;
  findsLongIntegers = true;
  patch(Array.prototype, SEARCHES, otherSpellingOf);
  for (const [prototype, names] of Object.values(KEYED)) patch(prototype, names, otherSpellingOf);
}

/** Called when a script gets its first parsed text. */
export function findParsedTextsByText(firstTextOf: FirstTextOf): void {
  findInArrays(firstTextOf);
  const heldByText = new WeakMap<object, Record<string, unknown>>();
  for (const [name, [prototype, names]] of Object.entries(KEYED)) {
    if (!scriptSource.includes(`new ${name}`)) continue;
    const has = prototype.has as Method;
    patch(prototype, names, (key, collection, isAdding) => {
      const text = typeof key === "string" ? key : firstTextOf(key);
      if (text === undefined) return undefined;
      const held = heldByText.get(collection);
      const twin = held?.[text];
      if (twin === key) return undefined;
      // The script may have changed either since.
      if (twin && has.call(collection, twin) && String(twin) === String(key)) return twin;
      if (key === text) return undefined;
      if (isAdding) heldByText.set(collection, Object.assign(held ?? Object.create(null), { [text]: key }));
      return has.call(collection, text) ? String(key) : undefined;
    });
  }
}

function findInArrays(firstTextOf: FirstTextOf): void {
  const { includes, map, some } = Array.prototype;
  const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : firstTextOf(value));
  for (const name of SEARCHES.filter((name) => scriptSource.includes(name))) {
    const native = Array.prototype[name] as Method;
    const patched: Method = function (key, ...rest) {
      const text = textOf(key);
      if (text === undefined || !textLengths.has(text.length)) return native.call(this, key, ...rest);
      // `ids[results.indexOf(result)]` asks for the place of this very result, whatever others have its text.
      if (typeof key === "object" && includes.call(this, key)) return native.call(this, key, ...rest);
      const isTwin = (item: unknown): boolean => item !== key && textOf(item) === text && String(item) === String(key);
      const items = some.call(this, isTwin) ? map.call(this, (item) => (isTwin(item) ? key : item)) : this;
      return native.call(items, key, ...rest);
    };
    Reflect.set(Array.prototype, name, patched);
  }
}

/** @param names begin with that of the method which says whether a key is held. */
function patch(prototype: object, names: readonly string[], findTwin: FindTwin): void {
  const has: Method = Reflect.get(prototype, names[0] as string);
  for (const name of names) {
    const native: Method = Reflect.get(prototype, name);
    const isAdding = name === "add" || name === "set";
    const patched: Method = function (key, ...rest) {
      const twin = findTwin(key, this, isAdding);
      const isHeldAsTwin = twin !== undefined && !has.call(this, key) && has.call(this, twin);
      return native.call(this, isHeldAsTwin ? twin : key, ...rest);
    };
    Reflect.set(prototype, name, patched);
  }
}

function otherSpellingOf(key: unknown): string | bigint | undefined {
  if (typeof key === "bigint") return isOrdinaryNumber(Number(key)) ? undefined : String(key);
  const isLong = typeof key === "string" && LONG_DIGITS.test(key) && !isOrdinaryNumber(Number(key));
  return isLong ? BigInt(key) : undefined;
}
