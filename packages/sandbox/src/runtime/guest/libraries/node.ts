// The synchronous parts of Node's modules. The worker does their work with the real ones.
import { ZLIB_FUNCTIONS } from "../../wire/modules.ts";
import { request } from "../bridge.ts";
import { binaryOf, fromBinary } from "../web/bytes.ts";
import { provide } from "./provide.ts";

const { Buffer, crypto, atob, btoa } = globalThis;

const MAX_RANDOM_RANGE = 2 ** 48;

class Hash {
  readonly #algorithm: string;
  readonly #key: string | null;
  #data: string | undefined = "";

  constructor(algorithm: string, key: string | null) {
    this.#algorithm = algorithm;
    this.#key = key;
  }

  update(data: unknown, encoding?: string): this {
    this.#data = this.#soFar() + binaryOf(data, encoding);
    return this;
  }

  copy(): Hash {
    return new Hash(this.#algorithm, this.#key).update(this.#soFar(), "latin1");
  }

  digest(encoding = "buffer"): Buffer | string {
    const digest = Buffer.from(request("digest", this.#algorithm, this.#key, this.#soFar()), "hex");
    this.#data = undefined;
    return encoding === "buffer" ? digest : digest.toString(encoding as BufferEncoding);
  }

  /** A hash that was used again would cover the earlier data too. */
  #soFar(): string {
    if (this.#data === undefined) throw new Error("Digest already called");
    return this.#data;
  }
}

function randomBytes(size: number): Buffer {
  return crypto.getRandomValues(Buffer.alloc(size));
}

function randomInt(first: number, second?: number): number {
  const [min, max] = second === undefined ? [0, first] : [first, second];
  const range = max - min;
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || range < 1 || range > MAX_RANDOM_RANGE) {
    throw new RangeError("randomInt takes integers, with max above min by at most 2^48.");
  }
  // Drawing again above the last whole multiple keeps all values equally likely.
  for (;;) {
    const drawn = randomBytes(6).reduce((sum, byte) => sum * 256 + byte, 0);
    if (drawn < MAX_RANDOM_RANGE - (MAX_RANDOM_RANGE % range)) return min + (drawn % range);
  }
}

function timingSafeEqual(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) throw new RangeError("Input buffers must have the same byte length");
  return a.reduce((difference, byte, index) => difference | (byte ^ (b[index] as number)), 0) === 0;
}

function zlibFunction(name: string): (data: unknown, options?: { level?: number }) => Buffer {
  return (data, options) => {
    const other = Object.keys(options ?? {}).find((option) => option !== "level");
    if (other) throw new TypeError(`zlib.${name} has no option "${other}" here. It has only "level".`);
    const output = Buffer.alloc(request("zlib", name, binaryOf(data), options?.level ?? null));
    for (let offset = 0; offset < output.length; ) {
      const piece = fromBinary(request("takeZlibOutput"));
      output.set(piece, offset);
      offset += piece.length;
    }
    return output;
  };
}

provide({
  ...crypto,
  webcrypto: crypto,
  createHash: (algorithm: string) => new Hash(algorithm, null),
  createHmac: (algorithm: string, key: unknown) => new Hash(algorithm, binaryOf(key)),
  hash: (algorithm: string, data: unknown, encoding = "hex") => new Hash(algorithm, null).update(data).digest(encoding),
  getHashes: () => request("listHashes"),
  randomBytes,
  randomInt,
  timingSafeEqual,
  ...Object.fromEntries(ZLIB_FUNCTIONS.map((name) => [name, zlibFunction(name)])),
  constants: { Z_NO_COMPRESSION: 0, Z_BEST_SPEED: 1, Z_BEST_COMPRESSION: 9, Z_DEFAULT_COMPRESSION: -1 },
  Buffer,
  atob,
  btoa,
});
