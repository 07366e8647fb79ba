// What the worker computes for a script. All of it takes and gives JSON.
import type { Scope } from "../wire/protocol.ts";
import { URL_PARTS, type UrlPart, type UrlParts } from "../wire/url-parts.ts";
import type { LibraryServices } from "./guest-libraries.ts";
import { createIntlServices, type IntlServices, type IntlShape } from "./intl.ts";
import { prepareEvaluated } from "./script/prepare.ts";

interface DecoderSettings {
  id: number;
  encoding: string;
  fatal: boolean;
  ignoreBOM: boolean;
}

export interface Services extends IntlServices, LibraryServices {
  /** Answered by the host. */
  searchTools(query: unknown, options: unknown): unknown;
  /** Answered by the host. */
  listTools(): Scope;
  /** Answered by the isolate's owner. */
  loadWebGlobals(): void;
  /** Answered by the engine that lacks Intl. */
  describeIntl(): IntlShape;
  /** For the code that a script evaluates. */
  instrument(code: string): string;
  parseUrl(url: string, base: string | null): UrlParts;
  changeUrl(href: string, part: UrlPart, value: string): UrlParts;
  parseQuery(search: string): [string, string][];
  writeQuery(pairs: [string, string][]): string;
  atob(text: string): string;
  btoa(text: string): string;
  encodeText(text: string, encoding: unknown): string;
  bytesToText(binary: string, encoding: unknown): string;
  randomUuid(): string;
  randomBytes(count: number): string;
  encodingOf(label: string): string;
  decodeText(decoder: DecoderSettings, binary: string, stream: boolean): string;
}

/** Those that may answer otherwise in a replay, so that their answers are written down. */
export const VARYING_SERVICES: string[] = [
  "searchTools",
  "listTools",
  "randomUuid",
  "randomBytes",
] satisfies (keyof Services)[];

/** One for each isolate, since a streaming decoder keeps bytes between calls. */
export function createWebServices(): Omit<
  Services,
  keyof LibraryServices | "searchTools" | "listTools" | "loadWebGlobals" | "describeIntl"
> {
  const streaming = new Map<number, InstanceType<typeof TextDecoder>>();
  return {
    ...createIntlServices(),
    instrument: prepareEvaluated,
    parseUrl: (url, base) => partsOf(new URL(url, base ?? undefined)),
    changeUrl(href, part, value) {
      const url = new URL(href);
      if (URL_PARTS.includes(part)) Reflect.set(url, part, value);
      return partsOf(url);
    },
    parseQuery: (search) => [...new URLSearchParams(search)],
    writeQuery: (pairs) => String(new URLSearchParams(pairs)),
    atob: (text) => atob(text),
    btoa: (text) => btoa(text),
    encodeText: (text, encoding) => Buffer.from(String(text), encoding as BufferEncoding).toString("latin1"),
    bytesToText: (binary, encoding) => Buffer.from(String(binary), "latin1").toString(encoding as BufferEncoding),
    randomUuid: () => crypto.randomUUID(),
    randomBytes: (count) => crypto.getRandomValues(Buffer.alloc(count)).toString("latin1"),
    encodingOf: (label) => new TextDecoder(label).encoding,
    decodeText({ id, encoding, fatal, ignoreBOM }, binary, stream) {
      const decoder = streaming.get(id) ?? new TextDecoder(encoding, { fatal, ignoreBOM });
      if (stream) streaming.set(id, decoder);
      else streaming.delete(id);
      return decoder.decode(Buffer.from(String(binary), "latin1"), { stream });
    },
  };
}

function partsOf(url: URL): UrlParts {
  return Object.fromEntries(URL_PARTS.map((part) => [part, url[part]])) as UrlParts;
}
