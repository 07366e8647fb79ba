// fflate takes whatever it is given for a Uint8Array. With anything else it packs nonsense, or never ends.
import * as fflate from "fflate";
import { isParsedText } from "../parsed-text.ts";
import { bytesOf } from "../web/bytes.ts";
import { provide } from "./provide.ts";

function bytesFor(name: string, data: unknown): Uint8Array {
  const bytes = isParsedText(data) ? undefined : bytesOf(data);
  if (bytes) return bytes;
  throw new TypeError(`${name} takes bytes. For a text, use strToU8(text) or Buffer.from(text, "base64").`);
}

/** An entry is a file's bytes or a folder of entries, alone or as `[entry, options]`. */
function toZippable(entry: unknown): unknown {
  if (Array.isArray(entry) && typeof entry[0] === "object" && !isParsedText(entry)) {
    return [toZippable(entry[0]), entry[1]];
  }
  const isFolder = Object.prototype.toString.call(entry) === "[object Object]" && !isParsedText(entry);
  if (!isFolder) return bytesFor("zipSync", entry);
  return Object.fromEntries(Object.entries(entry as object).map(([name, inner]) => [name, toZippable(inner)]));
}

const guarded = Object.entries(fflate)
  .filter(([name]) => name.endsWith("Sync"))
  .map(([name, work]) => [
    name,
    (data: unknown, options: unknown) =>
      Reflect.apply(work as () => unknown, undefined, [
        name === "zipSync" ? toZippable(data) : bytesFor(name, data),
        options,
      ]),
  ]);

provide({ ...fflate, ...Object.fromEntries(guarded) });
