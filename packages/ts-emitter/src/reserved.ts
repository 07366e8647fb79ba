import { HOST_GLOBAL_NAMES } from "./host-globals.ts";

const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

const RESERVED_WORDS = words(`arguments await break case catch class const continue debugger default delete do else enum
  eval export extends false finally for function if implements import in instanceof interface let new null package
  private protected public return static super switch this throw true try typeof var void while with yield`);

const TYPE_KEYWORDS = words(`any as bigint boolean infer intrinsic keyof never number object readonly string symbol
  undefined unique unknown`);

// A tool has one identifier with or without a sandbox, so these stand here; a test of the sandbox keeps them complete.
// The DOM's and Node's other functions, such as `fetch` and `open`, are not in the sandbox. A tool may take their
// names: its declaration becomes their first overload.
const SANDBOX_GLOBALS = words(`tools searchTools keepValue recallValue attachFile setTimeout clearTimeout setInterval
  clearInterval queueMicrotask atob btoa structuredClone isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent
  encodeURI encodeURIComponent escape unescape`);

const RESERVED_GLOBALS = new Set([...RESERVED_WORDS, ...SANDBOX_GLOBALS, ...words(HOST_GLOBAL_NAMES)]);

export function isReservedWord(name: string): boolean {
  return RESERVED_WORDS.has(name);
}

export function isReservedTypeName(name: string): boolean {
  return RESERVED_WORDS.has(name) || TYPE_KEYWORDS.has(name);
}

/** Whether a global of this name would hide something from a script, or clash with a standard declaration. */
export function isReservedGlobal(name: string): boolean {
  return RESERVED_GLOBALS.has(name);
}
