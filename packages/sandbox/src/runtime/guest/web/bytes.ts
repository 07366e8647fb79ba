// Bytes cross to the worker as a string with one character for each.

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
