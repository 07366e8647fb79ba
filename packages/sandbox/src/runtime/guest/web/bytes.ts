// Bytes cross to the worker as a string with one character for each.
import { request } from "../bridge.ts";
import { isParsedText } from "../parsed-text.ts";

const ARGUMENTS_AT_ONCE = 8192;

export function toBinary(bytes: Uint8Array): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += ARGUMENTS_AT_ONCE) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + ARGUMENTS_AT_ONCE));
  }
  return binary;
}

export function fromBinary(binary: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** The bytes under any view. */
export function bytesOfView(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

/** Of a text or of bytes, in any of the forms that a script may have them. */
export function binaryOf(data: unknown, encoding = "utf8"): string {
  if (typeof data === "string" || isParsedText(data)) return request("encodeText", String(data), encoding);
  const bytes = bytesOf(data);
  if (bytes) return toBinary(bytes);
  throw new TypeError("The data must be a string or bytes. For an object, use JSON.stringify(value).");
}

export function bytesOf(data: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(data)) return bytesOfView(data);
  // A tool's bytes arrive as an array of numbers.
  const isByteList = Array.isArray(data) && data.every((item) => item === (item & 255));
  return isByteList || data instanceof ArrayBuffer ? new Uint8Array(data as ArrayBuffer) : undefined;
}
