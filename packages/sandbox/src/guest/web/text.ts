// Bytes cross to the worker as a string with one character for each.
import { request } from "../bridge.ts";

const ARGUMENTS_AT_ONCE = 8192;

let decoders = 0;

export function atob(text: unknown): string {
  return request("atob", String(text));
}

export function btoa(text: unknown): string {
  return request("btoa", String(text));
}

export class TextEncoder {
  readonly encoding = "utf-8";

  encode(text: unknown = ""): Uint8Array {
    const binary = request("encodeText", String(text));
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
    return bytes;
  }
}

export class TextDecoder {
  readonly encoding: string;
  readonly fatal: boolean;
  readonly ignoreBOM: boolean;
  readonly #id = decoders++;

  constructor(label = "utf-8", options?: { fatal?: boolean; ignoreBOM?: boolean }) {
    this.encoding = request("encodingOf", String(label));
    this.fatal = Boolean(options?.fatal);
    this.ignoreBOM = Boolean(options?.ignoreBOM);
  }

  decode(input: unknown = new Uint8Array(), options?: { stream?: boolean }): string {
    const bytes = bytesOf(input);
    let binary = "";
    for (let start = 0; start < bytes.length; start += ARGUMENTS_AT_ONCE) {
      binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + ARGUMENTS_AT_ONCE));
    }
    const { encoding, fatal, ignoreBOM } = this;
    return request("decodeText", { id: this.#id, encoding, fatal, ignoreBOM }, binary, Boolean(options?.stream));
  }
}

function bytesOf(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  // A tool's bytes arrive as an array of numbers.
  if (input instanceof ArrayBuffer || Array.isArray(input)) return new Uint8Array(input as ArrayBuffer);
  throw new TypeError("TextDecoder takes an ArrayBuffer or a typed array.");
}
