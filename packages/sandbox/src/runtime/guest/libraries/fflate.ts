import * as fflate from "fflate";
import { isParsedText } from "../parsed-text.ts";
import { provide } from "./provide.ts";

/** fflate would take each character of a text for a number, and pack nonsense without a word. */
function takingBytes(name: string, work: (data: unknown, options: unknown) => unknown): typeof work {
  return (data, options) => {
    if (typeof data !== "string" && !isParsedText(data)) return work(data, options);
    throw new TypeError(`${name} takes bytes. For a text, use strToU8(text) or Buffer.from(text, "base64").`);
  };
}

const guarded = Object.entries(fflate)
  .filter(([name]) => name.endsWith("Sync"))
  .map(([name, work]) => [name, takingBytes(name, work as never)]);

provide({ ...fflate, ...Object.fromEntries(guarded) });
