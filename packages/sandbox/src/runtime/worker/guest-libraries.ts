// The libraries that a script can import, and the worker's part in those that stand for Node's modules.
import dom from "guest:../guest/libraries/dom/index.ts";
import fflate from "guest:../guest/libraries/fflate.ts";
import node from "guest:../guest/libraries/node.ts";
import papaparse from "guest:../guest/libraries/papaparse.ts";
import yaml from "guest:../guest/libraries/yaml.ts";
import { type LibraryName, ZLIB_FUNCTIONS } from "../wire/modules.ts";
import { require } from "./builtins.ts";
import type { GuestBundle } from "./isolate.ts";
import { loadCrypto } from "./libraries.ts";

const BUNDLES: Record<LibraryName, GuestBundle> = { papaparse, yaml, fflate, node, dom };
const PIECE_BYTES = 2 ** 18;

export interface LibraryServices {
  loadLibrary(name: LibraryName): void;
  /** In hexadecimal. With a key it is an HMAC. */
  digest(algorithm: string, key: string | null, binary: string): string;
  listHashes(): string[];
  /** Gives the output's length. The script makes room for it, within its own memory, and then takes it in pieces. */
  zlib(name: string, binary: string, level: number | null): number;
  takeZlibOutput(): string;
}

export function createLibraryServices(load: (bundle: GuestBundle) => void, memoryMb: () => number): LibraryServices {
  const bytesOf = (binary: string): Buffer => Buffer.from(String(binary), "latin1");
  let output: Buffer = Buffer.alloc(0);
  return {
    loadLibrary: (name) => load(BUNDLES[name]),
    digest(algorithm, key, binary) {
      const { createHash, createHmac } = loadCrypto();
      const hash = key === null ? createHash(algorithm) : createHmac(algorithm, bytesOf(key));
      return hash.update(bytesOf(binary)).digest("hex");
    },
    listHashes: () => loadCrypto().getHashes(),
    zlib(name, binary, level) {
      if (!ZLIB_FUNCTIONS.includes(name)) throw new TypeError(`There is no zlib.${name}.`);
      // The worker holds the output twice while it joins the pieces.
      const options = { level: level ?? undefined, maxOutputLength: memoryMb() * 2 ** 19 };
      output = require("node:zlib")[name](bytesOf(binary), options);
      return output.length;
    },
    takeZlibOutput() {
      const piece = output.toString("latin1", 0, PIECE_BYTES);
      output = output.length > PIECE_BYTES ? output.subarray(PIECE_BYTES) : Buffer.alloc(0);
      return piece;
    },
  };
}
