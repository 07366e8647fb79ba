// A tool's text that looks like JSON reaches the script parsed. Wherever a string is wanted, the value stands for it.
import { stringifyJson } from "@toolshape/schema-ast";
import { isObject, parseJson } from "@toolshape/schema-ast/internal";
import { withoutLooking } from "./looking.ts";
import { findParsedTextsByText, SEARCHES, textLengths } from "./lookups.ts";
import { hide } from "./members.ts";
import { scriptSource } from "./script-source.ts";

/** A registered symbol, since the web globals are a bundle of their own, with their own copy of this file. */
const PARSED_TEXT = Symbol.for("toolshape.parsedText");

const REMEDY = "The tool's text is JSON, and was parsed. For the text itself, use String(result).";

const texts = new WeakMap<object, string>();
const wrappers = new WeakSet<object>();
const prototypes = new Map<object, object>();

/** Makes a parsed value stand for this text. */
export function standFor(text: string, value = parseJson(text)): unknown {
  if (typeof value !== "object" || value === null) return value;
  texts.set(value, text);
  textLengths.add(text.length);
  return Object.setPrototypeOf(value, prototypeOver(Array.isArray(value) ? Array.prototype : Object.prototype));
}

/** Makes an object with one member stand for that member, so that it never becomes "[object Object]". */
export function standForMember(wrapper: object): object {
  wrappers.add(wrapper);
  textLengths.add(String(Object.values(wrapper)[0]).length);
  return Object.setPrototypeOf(wrapper, prototypeOver(Object.prototype));
}

export function isWrapper(value: object): boolean {
  return wrappers.has(value);
}

export function standsForText(value: unknown): boolean {
  return prototypes.size > 0 && (texts.has(value as object) || wrappers.has(value as object));
}

export function isOwnText(value: object, text: string): boolean {
  return texts.get(value) === text;
}

export function isParsedText(value: unknown): boolean {
  return PARSED_TEXT in Object(value);
}

/** The exact text that a value was parsed from, or its JSON if the script has changed it. */
export function textOf(value: object): string | undefined {
  const text = texts.get(value);
  if (text === undefined) return undefined;
  const json = withoutLooking(() => stringifyJson(value));
  return json === text || json === stringifyJson(parseJson(text)) ? text : json;
}

function firstTextOf(value: unknown): string | undefined {
  return wrappers.has(value as object) ? String(value) : texts.get(value as object);
}

function prototypeOver(base: object): object {
  let prototype = prototypes.get(base);
  if (prototype) return prototype;
  if (prototypes.size === 0) findParsedTextsByText(firstTextOf);
  prototype = Object.create(base) as object;
  hide(prototype, {
    [PARSED_TEXT]: true,
    toString(this: object) {
      return wrappers.has(this) ? String(Object.values(this)[0]) : (textOf(this) ?? stringifyJson(this));
    },
  });
  // Only the methods that the script calls, so that an absent key such as `link` or `match` still reads as undefined.
  for (const name of Object.getOwnPropertyNames(String.prototype)) {
    if (!(name in base) && scriptSource.includes(`.${name}(`)) {
      hide(prototype, { [name]: Reflect.get(String.prototype, name) });
    }
  }
  if (base === Array.prototype) defineSharedMethods(prototype);
  else defineLength(prototype);
  prototypes.set(base, prototype);
  return prototype;
}

/** An object has no length. Whether the script takes it for its text or for a list cannot be told. */
function defineLength(prototype: object): void {
  Object.defineProperty(prototype, "length", {
    get(this: object) {
      if (wrappers.has(this)) return String(this).length;
      const keys = Object.keys(this).slice(0, 10).join(", ");
      throw new TypeError(`This result is an object { ${keys} }, and has no length. ${REMEDY}`);
    },
    set(this: object, value) {
      Object.defineProperty(this, "length", { value, writable: true, enumerable: true, configurable: true });
    },
  });
}

/** The methods that strings share with arrays. They are the array's, except where that cannot be meant. */
function defineSharedMethods(prototype: object): void {
  for (const name of SEARCHES) {
    hide(prototype, {
      [name](this: unknown[], ...args: [never]) {
        const seeksText = typeof args[0] === "string" && this.length > 0 && this.every(isObject);
        return seeksText ? String(this)[name](...args) : Reflect.apply(Array.prototype[name], this, args);
      },
    });
  }
  for (const name of ["slice", "concat"] as const) {
    hide(prototype, {
      [name](this: unknown[], ...args: []) {
        const part: unknown[] = Array.prototype[name].apply(this, args);
        hide(part, {
          toString() {
            if (!part.flat(Infinity).some(isObject)) return part.join();
            throw new TypeError(`${name}() gave a list of objects, and no text. ${REMEDY}`);
          },
        });
        return part;
      },
    });
  }
}
