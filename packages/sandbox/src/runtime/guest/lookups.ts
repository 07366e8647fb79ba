// A long integer equals the string of its digits, so a list, a Set and a Map find the one by the other too.
import { isOrdinaryNumber } from "../wire/marks.ts";

type Method = (this: object, key: unknown, ...rest: unknown[]) => unknown;

const LONG_DIGITS = /^-?[1-9]\d{15,99}$/;
let isInstalled = false;

/** Called once a script has a long integer, so that no other pays for it. */
export function findLongIntegersByDigits(): void {
  if (isInstalled) return;
  isInstalled = true;
  patch(Array.prototype, "includes", ["includes", "indexOf", "lastIndexOf"]);
  patch(Set.prototype, "has", ["has", "add", "delete"]);
  patch(Map.prototype, "has", ["has", "get", "set", "delete"]);
}

function patch(prototype: object, hasName: string, names: string[]): void {
  const has: Method = Reflect.get(prototype, hasName);
  for (const name of names) {
    const native: Method = Reflect.get(prototype, name);
    const patched: Method = function (key, ...rest) {
      const twin = twinOf(key);
      const isHeldAsTwin = twin !== undefined && !has.call(this, key) && has.call(this, twin);
      return native.call(this, isHeldAsTwin ? twin : key, ...rest);
    };
    Reflect.set(prototype, name, patched);
  }
}

function twinOf(key: unknown): string | bigint | undefined {
  if (typeof key === "bigint") return isOrdinaryNumber(Number(key)) ? undefined : String(key);
  const isLong = typeof key === "string" && LONG_DIGITS.test(key) && !isOrdinaryNumber(Number(key));
  return isLong ? BigInt(key) : undefined;
}
