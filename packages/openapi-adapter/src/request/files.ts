// A file in a tool's arguments is its content. Nothing here reads the disk or the network.
import { isObject } from "@toolshape/schema-ast/internal";
import { entryOf, textOf } from "../document/document.ts";
import type { Schema } from "../schemas/schema.ts";
import { scalarText } from "./serialize.ts";

const TEXT: Schema = { type: "string" };
const BASE64 = /^[\w+/-]*={0,2}$/;
const LONE_PATH = /^(file:|[~.]{0,2}\/[\w.~]|[a-z]:\\)[^\n]{0,255}$/i;

/**
 * Beside `text` and `base64`, it has the fields of MCP's media blocks and resources. It is closed, so that a JSON file
 * which a script holds parsed does not pass for one, and is sent as its text.
 */
const FILE: Schema = {
  type: "object",
  properties: {
    text: TEXT,
    base64: TEXT,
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
  description: "A file's content, never a path: text, { text }, { base64 }, or the media that another tool returned.",
  anyOf: [TEXT, FILE, { type: "array", items: FILE, minItems: 1 }],
};

export interface FileContent {
  bytes: Buffer;
  isText: boolean;
  filename: string | undefined;
  mimeType: string | undefined;
}

/** Whether a value is a file by its looks alone. */
export function looksLikeFile(value: unknown): boolean {
  const { text, base64, type, data, resource } = entryOf(value);
  return (text ?? base64 ?? (type ? (data ?? resource) : undefined)) !== undefined;
}

/**
 * The file that a value of `FILE_SCHEMA` holds. `place` names it in errors.
 * @throws if it holds none or several, is a path, or its base64 is faulty.
 */
export function readFileValue(value: unknown, place: string): FileContent {
  if (typeof value === "string" && LONE_PATH.test(value)) {
    throw new Error(`${place} takes a file's content, not a path. If this is the content, give it as { text }.`);
  }
  if (Array.isArray(value) && value.length !== 1) throw new Error(`${place} takes one file, not ${value.length}.`);
  const file = typeof value === "string" ? { text: value } : entryOf([value].flat()[0]);
  const source = isObject(file.resource) ? file.resource : file;
  const base64 = source.base64 ?? source.blob ?? (file.type ? file.data : undefined);
  const isText = typeof source.text === "string";
  if (isText === (typeof base64 === "string")) {
    throw new Error(`${place} takes a file's content, as either text or base64. It takes no path or link.`);
  }
  return {
    bytes: isText ? Buffer.from(scalarText(source.text)) : decodeBase64(base64 as string, place),
    isText,
    filename: textOf(file.filename) ?? /\/([^/]+\.\w+)$/.exec(textOf(source.uri) ?? "")?.[1],
    mimeType: textOf(file.mimeType) ?? textOf(source.mimeType),
  };
}

/** Buffer passes over what is not base64, which would upload a damaged file. */
function decodeBase64(text: string, place: string): Buffer {
  const compact = text.replace(/[\r\n]/g, "");
  if (!BASE64.test(compact) || compact.length % 4 === 1) throw new Error(`${place} is not valid base64.`);
  return Buffer.from(compact, "base64");
}
