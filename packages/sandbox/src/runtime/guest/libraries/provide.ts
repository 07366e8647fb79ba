import { LOADED } from "../../wire/modules.ts";
import { isParsedText } from "../parsed-text.ts";

/** Hands a library's exports to the runtime, which is another bundle. */
export function provide(exports: object): void {
  Reflect.set(globalThis, LOADED, exports);
}

/** Lets a parser take a tool's result that stands for a text. Any other object would be read as "[object Object]". */
export function takingText<Rest extends unknown[], Result>(
  parse: (text: string, ...rest: Rest) => Result,
): (text: unknown, ...rest: Rest) => Result {
  return (text, ...rest) => {
    if (typeof text === "string" || isParsedText(text)) return parse(String(text), ...rest);
    throw new TypeError(`The text to parse must be a string, but is ${describe(text)}.`);
  };
}

function describe(value: unknown): string {
  if (ArrayBuffer.isView(value)) return "bytes. Use new TextDecoder().decode(bytes)";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : `an object { ${Object.keys(value).slice(0, 10).join(", ")} }`;
}
