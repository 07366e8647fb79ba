import { require } from "./builtins.ts";

export function unpackBytes(packed: string): Buffer<ArrayBuffer> {
  const zlib: typeof import("node:zlib") = require("node:zlib");
  return zlib.inflateRawSync(Buffer.from(packed, "base64"), { chunkSize: 2 ** 18 });
}

/** Runs what a `library:` import gives, and gives its exports. */
export function evaluate<Exports>(packed: string): Exports {
  const module = { exports: {} };
  new Function("module", "exports", "require", String(unpackBytes(packed)))(module, module.exports, require);
  return module.exports as Exports;
}
