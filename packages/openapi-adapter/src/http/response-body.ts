import type { ContentBlock } from "@toolshape/schema-ast";
import { tryParseJson } from "@toolshape/schema-ast/internal";
import { essenceOf, isJsonType, isRowsType, isTextType } from "./media-types.ts";
import { rowsIfAllJson, rowsOf } from "./rows.ts";

const VAGUE_TYPES = ["", "application/json", "application/octet-stream", "text/plain"];

/** @throws if it breaks off, or is larger than the limit. */
export async function readBytes({ body }: Response, maxMebibytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxMebibytes * 2 ** 20) throw new Error(`The response is larger than ${maxMebibytes} MiB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * A body's JSON value with its text, or its rows, or its text, or else its bytes as a content block.
 * @param rowsType What the document promises, for a server that gives its rows no media type of their own.
 */
export function interpret(
  bytes: Buffer,
  contentType: string,
  url: URL,
  rowsType?: string,
): { value: unknown; text?: string } {
  const mimeType = essenceOf(contentType);
  const rowsAs = isRowsType(mimeType) ? mimeType : VAGUE_TYPES.includes(mimeType) && rowsType;
  const isText = rowsAs || !mimeType || isJsonType(mimeType) || isTextType(mimeType);
  if (bytes.length === 0 && !rowsAs) return { value: undefined };
  const text = isText ? decode(bytes, contentType) : undefined;
  if (text !== undefined) {
    const whole = isJsonType(mimeType) && !isRowsType(mimeType) ? parseIfJson(text) : text;
    // One row may come as a document of its own, on several lines.
    if (rowsAs && !Array.isArray(whole)) return { value: whole === text ? rowsOf(text, rowsAs) : [whole] };
    if (whole !== text) return { value: whole, text };
    return { value: (isJsonType(mimeType) && rowsIfAllJson(text)) || text };
  }
  const data = bytes.toString("base64");
  const kind = (["image", "audio"] as const).find((media) => mimeType.startsWith(`${media}/`));
  const block: ContentBlock = kind
    ? { type: kind, data, mimeType }
    : { type: "resource", resource: { uri: url.origin + url.pathname, ...(mimeType && { mimeType }), blob: data } };
  return { value: [block] };
}

/** Nothing, if the bytes are not text in their encoding: to replace the faulty ones would damage a file. */
function decode(bytes: Buffer, contentType: string): string | undefined {
  for (const encoding of [/charset="?([\w-]+)/i.exec(contentType)?.[1], "utf-8"]) {
    try {
      return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    } catch {
      // A charset that is unknown or wrong leaves UTF-8 to try.
    }
  }
  return undefined;
}

/** The value that a text spells in JSON, or else the text. */
export function parseIfJson(text: string): unknown {
  const value = tryParseJson(text.replace(/^\uFEFF/, ""));
  return value === undefined ? text : value;
}
