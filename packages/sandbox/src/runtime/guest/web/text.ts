import { request } from "../bridge.ts";
import { bytesOf, fromBinary, toBinary } from "./bytes.ts";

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
    return fromBinary(request("encodeText", String(text), "utf8"));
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
    if (!bytes) throw new TypeError("TextDecoder takes an ArrayBuffer or a typed array.");
    const binary = toBinary(bytes);
    const { encoding, fatal, ignoreBOM } = this;
    return request("decodeText", { id: this.#id, encoding, fatal, ignoreBOM }, binary, Boolean(options?.stream));
  }
}
