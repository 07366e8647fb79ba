// A tool's text that looks like JSON reaches the script parsed. Wherever a string is wanted, the value stands for it.
import { stringifyJson } from "@toolshape/schema-ast";
import { parseJson } from "@toolshape/schema-ast/internal";

/** A registered symbol, since the web globals are a bundle of their own, with their own copy of this file. */
const PARSED_TEXT = Symbol.for("toolshape.parsedText");

const texts = new WeakMap<object, string>();
const wrappers = new WeakSet<object>();
const prototypes = new Map<object, object>();
let script: unknown;

export function setScript(main: unknown): void {
  script = main;
}

/** Makes a parsed value stand for this text. */
export function standFor(text: string, value = parseJson(text)): unknown {
  if (typeof value !== "object" || value === null) return value;
  texts.set(value, text);
  return Object.setPrototypeOf(value, prototypeOver(Array.isArray(value) ? Array.prototype : Object.prototype));
}

/** Makes an object with one member stand for that member, so that it never becomes "[object Object]". */
export function standForMember(wrapper: object): object {
  wrappers.add(wrapper);
  return Object.setPrototypeOf(wrapper, prototypeOver(Object.prototype));
}

export function isWrapper(value: object): boolean {
  return wrappers.has(value);
}

export function isParsedText(value: unknown): boolean {
  return PARSED_TEXT in Object(value);
}

/** The exact text that a value was parsed from, or its JSON if the script has changed it. */
export function textOf(value: object): string | undefined {
  const text = texts.get(value);
  if (text === undefined) return undefined;
  const json = stringifyJson(value);
  return json === text || json === stringifyJson(parseJson(text)) ? text : json;
}

function prototypeOver(base: object): object {
  let prototype = prototypes.get(base);
  if (prototype) return prototype;
  prototype = Object.create(base) as object;
  const define = (name: string | symbol, value: unknown): unknown =>
    Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  define(PARSED_TEXT, true);
  define("toString", function (this: object) {
    return wrappers.has(this) ? String(Object.values(this)[0]) : (textOf(this) ?? stringifyJson(this));
  });
  // Only the methods that the script calls, so that an absent key such as `link` or `match` still reads as undefined.
  const source = String(script);
  for (const name of Object.getOwnPropertyNames(String.prototype)) {
    if (!(name in base) && source.includes(`.${name}(`)) define(name, Reflect.get(String.prototype, name));
  }
  prototypes.set(base, prototype);
  return prototype;
}
