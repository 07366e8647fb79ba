// The part of Node's Buffer that scripts use to convert between text, base64, hex and bytes.

import { request } from "../bridge.ts";
import { hide } from "../members.ts";
import { isParsedText } from "../parsed-text.ts";
import { fromBinary, toBinary } from "./bytes.ts";

type Bytes = ArrayLike<number> | ArrayBuffer;
type Part = number | string | Uint8Array;
/** As in Node, an encoding may follow any number of the places. */
type PlacesAndEncoding = (number | string | undefined)[];

// @ts-expect-error Node's `from` does not take what Uint8Array's does either.
export class Buffer extends Uint8Array {
  static override from(
    source: string | Bytes | { data: number[] },
    encoding?: string | number,
    length?: number,
  ): Buffer {
    if (typeof source === "string")
      return new Buffer(fromBinary(request("encodeText", source, encoding ?? "utf8")).buffer);
    if (source instanceof ArrayBuffer) return new Buffer(source, encoding as number | undefined, length);
    // A tool's JSON text arrives parsed, with a `toString` that gives the text.
    if (isParsedText(source)) return Buffer.from(String(source), encoding);
    if (Array.isArray(Object(source).data)) return new Buffer((source as { data: number[] }).data);
    if (typeof Object(source).length === "number") return new Buffer(source as ArrayLike<number>);
    throw new TypeError("Buffer.from takes a string, an array of bytes or an ArrayBuffer.");
  }

  static alloc(size: number, fill: Part = 0, encoding?: string): Buffer {
    return new Buffer(size).fill(fill, encoding);
  }

  static concat(list: ArrayLike<number>[], length = list.reduce((sum, part) => sum + part.length, 0)): Buffer {
    const whole = new Buffer(length);
    let offset = 0;
    for (const part of list) {
      const fitting = new Uint8Array(part).subarray(0, length - offset);
      whole.set(fitting, offset);
      offset += fitting.length;
    }
    return whole;
  }

  static byteLength(source: string | Bytes, encoding?: string): number {
    return Buffer.from(source, encoding).length;
  }

  static isBuffer(value: unknown): value is Buffer {
    return value instanceof Buffer;
  }

  override toString(encoding = "utf8", start = 0, end = this.length): string {
    return request("bytesToText", toBinary(this.subarray(start, end)), encoding);
  }

  /** As in Node, the part shares its memory with the whole. */
  override slice(start?: number, end?: number): Buffer {
    return this.subarray(start, end) as Buffer;
  }

  // Uint8Array has these four too, but takes a text for the number NaN.
  override fill(value: Part, ...rest: PlacesAndEncoding): this {
    const [pattern, start = 0, end = this.length] = withEncoding(value, rest);
    if (typeof pattern === "number") return super.fill(pattern, start, end);
    for (let index = start; index < end; index++) this[index] = pattern[(index - start) % pattern.length] ?? 0;
    return this;
  }

  override indexOf(value: Part, ...rest: PlacesAndEncoding): number {
    const [part, from = 0] = withEncoding(value, rest);
    if (typeof part === "number") return super.indexOf(part, from);
    return search(this, part, Math.max(from < 0 ? this.length + from : from, 0), 1);
  }

  override lastIndexOf(value: Part, ...rest: PlacesAndEncoding): number {
    const [part, from = this.length] = withEncoding(value, rest);
    if (typeof part === "number") return super.lastIndexOf(part, from);
    return search(this, part, Math.min(from < 0 ? this.length + from : from, this.length - part.length), -1);
  }

  override includes(value: Part, ...rest: PlacesAndEncoding): boolean {
    return this.indexOf(value, ...rest) !== -1;
  }

  toJSON(): { type: "Buffer"; data: number[] } {
    return { type: "Buffer", data: [...this] };
  }

  equals(other: Uint8Array): boolean {
    return this.length === other.length && this.every((byte, index) => byte === other[index]);
  }
}

function withEncoding(value: Part, rest: PlacesAndEncoding): [number | Uint8Array, ...(number | undefined)[]] {
  const encoding = rest.find((each) => typeof each === "string");
  const places = rest.filter((each) => typeof each !== "string");
  return [typeof value === "number" ? value : Buffer.from(value, encoding), ...places];
}

function search(whole: Uint8Array, part: Uint8Array, from: number, step: 1 | -1): number {
  for (let start = from; start >= 0 && start + part.length <= whole.length; start += step) {
    if (part.every((byte, index) => whole[start + index] === byte)) return start;
  }
  return -1;
}

// `readUInt32BE`, `writeInt16LE` and the like, with which scripts read a file's header.
const NUMBER_TYPES = {
  UInt8: "Uint8",
  Int8: "Int8",
  UInt16: "Uint16",
  Int16: "Int16",
  UInt32: "Uint32",
  Int32: "Int32",
  Float: "Float32",
  Double: "Float64",
} as const;
for (const [name, type] of Object.entries(NUMBER_TYPES)) {
  const size = Number(type.replace(/\D+/, "")) / 8;
  const viewOf = (bytes: Buffer): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (const order of size === 1 ? [""] : ["BE", "LE"]) {
    hide(Buffer.prototype, {
      [`read${name}${order}`](this: Buffer, offset = 0) {
        return viewOf(this)[`get${type}`](offset, order === "LE");
      },
      [`write${name}${order}`](this: Buffer, value: number, offset = 0) {
        viewOf(this)[`set${type}`](offset, value, order === "LE");
        return offset + size;
      },
    });
  }
}
