// A file in a tool's arguments is its content. Nothing here reads the disk or the network.
import { isObject } from "@toolshape/schema-ast/internal";
import { entryOf, textOf } from "../document/document.ts";
import type { Schema } from "../schemas/schema.ts";
import { scalarText } from "./serialize.ts";

const TEXT: Schema = { type: "string" };
/** How a Uint8Array crosses JSON. An empty list is as likely a search that found no file. */
const BYTES: Schema = { type: "array", items: { type: "integer", minimum: 0, maximum: 255 }, minItems: 1 };
const BASE64 = /^[\w+/-]*={0,2}$/;
const LONE_PATH = /^(file:|[~.]{0,2}\/[\w.~]|[a-z]:\\)[^\n]{0,255}$/i;

/**
 * Beside `text`, `base64` and `bytes`, it has the fields of MCP's media blocks and resources. It is closed, so that a JSON file
 * which a script holds parsed does not pass for one, and is sent as its text.
 */
const FILE: Schema = {
  type: "object",
  properties: {
    text: TEXT,
    base64: TEXT,
    // Without a type, so that a script's Uint8Array fits its declaration.
    bytes: {},
    filename: TEXT,
    mimeType: TEXT,
    type: TEXT,
    data: TEXT,
    resource: { type: "object" },
    uri: TEXT,
    blob: TEXT,
    annotations: { type: "object" },
    _meta: { type: "object" },
  },
  minProperties: 1,
  additionalProperties: false,
};

export const FILE_SCHEMA: Schema = {
  description:
    "A file's content, never a path: text, bytes, { text }, { base64 }, { bytes }, or the media that another tool returned.",
  anyOf: [TEXT, FILE, { type: "array", items: FILE, minItems: 1 }, BYTES],
};

export interface FileContent {
  bytes: Buffer;
  isText: boolean;
  filename: string | undefined;
  mimeType: string | undefined;
}

/** Whether a value is a file by its looks alone. */
export function looksLikeFile(value: unknown): boolean {
  const { text, base64, bytes, type, data, resource } = entryOf(value);
  return (text ?? base64 ?? bytes ?? (type ? (data ?? resource) : undefined)) !== undefined;
}

/** The files in a field that takes one or several. A list of numbers is the bytes of one. */
export function filesIn(value: unknown): unknown[] {
  return Array.isArray(value) && typeof value[0] === "number" ? [{ bytes: value }] : [value].flat();
}

/** Arguments with each byte array as a file, since a schema's check knows only JSON. */
export function withBytesAsFiles(value: unknown, depth: number = 0): unknown {
  const bytes = bytesIn(value);
  if (bytes) return { base64: bytes.toString("base64") };
  // The deepest file is an item of a field of the body.
  if (depth === 3) return value;
  if (Array.isArray(value)) return value.map((item) => withBytesAsFiles(item, depth + 1));
  if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype || bytesIn(value.bytes)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, withBytesAsFiles(member, depth + 1)]));
}

function bytesIn(value: unknown): Buffer | undefined {
  if (ArrayBuffer.isView(value)) return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  return value instanceof ArrayBuffer ? Buffer.from(value) : undefined;
}

/**
 * The file that a value of `FILE_SCHEMA` holds. `place` names it in errors.
 * @throws if it holds none or several, is a path, or its base64 is faulty.
 */
export function readFileValue(value: unknown, place: string): FileContent {
  if (typeof value === "string" && LONE_PATH.test(value)) {
    throw new Error(`${place} takes a file's content, not a path. If this is the content, give it as { text }.`);
  }
  const files = filesIn(value);
  if (files.length !== 1) throw new Error(`${place} takes one file, not ${files.length}.`);
  const [given] = files;
  const file = typeof given === "string" ? { text: given } : bytesIn(given) ? { bytes: given } : entryOf(given);
  const source = isObject(file.resource) ? file.resource : file;
  const base64 = source.base64 ?? source.blob ?? (file.type ? file.data : undefined);
  const isText = typeof source.text === "string";
  if ([isText, typeof base64 === "string", file.bytes !== undefined].filter(Boolean).length !== 1) {
    throw new Error(`${place} takes a file's content, as one of text, base64 and bytes. It takes no path or link.`);
  }
  return {
    bytes: isText
      ? Buffer.from(scalarText(source.text))
      : typeof base64 === "string"
        ? decodeBase64(base64, place)
        : toBytes(file.bytes, place),
    isText,
    filename: textOf(file.filename) ?? /\/([^/]+\.\w+)$/.exec(textOf(source.uri) ?? "")?.[1],
    mimeType: textOf(file.mimeType) ?? textOf(source.mimeType),
  };
}

/** Buffer would wrap a number that is no byte. */
function toBytes(value: unknown, place: string): Buffer {
  const isList = Array.isArray(value) && value.every((item) => typeof item === "number" && item === (item & 255));
  const bytes = isList ? Buffer.from(value) : bytesIn(value);
  if (bytes) return bytes;
  throw new Error(`${place}.bytes must be a Uint8Array, or a list of numbers from 0 to 255.`);
}

/** Buffer passes over what is not base64, which would upload a damaged file. */
function decodeBase64(text: string, place: string): Buffer {
  const compact = text.replace(/[\r\n]/g, "");
  if (!BASE64.test(compact) || compact.length % 4 === 1) throw new Error(`${place} is not valid base64.`);
  return Buffer.from(compact, "base64");
}
