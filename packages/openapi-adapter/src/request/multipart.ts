// FormData cannot give a part a media type without making it a file, and it rewrites the line breaks of a text.
import { randomUUID } from "node:crypto";
import type { Body, FieldEncoding } from "../document/content.ts";
import type { Entry } from "../document/document.ts";
import { chooseType, essenceOf, isJsonType } from "../http/media-types.ts";
import { type FileContent, filesIn, looksLikeFile, readFileValue } from "./files.ts";
import { type Sift, scalarText, toPairs } from "./serialize.ts";

const AS_FORM = { style: "form", explode: true };

interface Part {
  name: string;
  content: Buffer | string;
  mediaType?: string;
  filename?: string;
}

/** RFC 7578. */
export function writeMultipart(
  body: Body,
  form: Entry,
  holdsFiles: Map<string, boolean>,
  sift: Sift,
): [string, Buffer] {
  const boundary = randomUUID();
  const chunks = Object.entries(form)
    .flatMap(([name, value]) => partsOf(name, value, sift, body.fields.get(name), holdsFiles.get(name)))
    .flatMap(({ name, content, mediaType, filename }) => [
      `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}`,
      filename === undefined ? "" : `; filename=${quoted(filename)}`,
      mediaType === undefined ? "" : `\r\nContent-Type: ${mediaType}`,
      "\r\n\r\n",
      content,
      "\r\n",
    ]);
  const bytes = Buffer.concat([...chunks, `--${boundary}--\r\n`].map((chunk) => Buffer.from(chunk)));
  return [`${essenceOf(body.mediaType)}; boundary=${boundary}`, bytes];
}

/** A list is a part for each item. */
function partsOf(name: string, value: unknown, sift: Sift, encoding?: FieldEncoding, holdsFiles?: boolean): Part[] {
  const declared = encoding?.contentType?.split(",") ?? [];
  const items = holdsFiles ? filesIn(value) : [value].flat();
  const hasNoPart = value === undefined || items.length === 0 || (value === null && !declared.some(isJsonType));
  const serialization = hasNoPart ? AS_FORM : !holdsFiles && encoding?.serialization;
  if (serialization) {
    return sift(toPairs(name, value, serialization, String)).map(([key, content]) => ({ name: key, content }));
  }
  return items.map((item): Part => {
    if (holdsFiles ?? looksLikeFile(item)) {
      const file = readFileValue(item, `body.${name}`);
      const mediaType = mediaTypeOf(file, declared);
      return { name, content: file.bytes, mediaType, filename: file.filename ?? name + extensionOf(mediaType) };
    }
    const mediaType = chooseType(declared) ?? (typeof item === "object" ? "application/json" : undefined);
    return { name, content: scalarText(item), mediaType };
  });
}

export function mediaTypeOf({ mimeType, isText }: FileContent, declared: string[]): string {
  return chooseType(declared, mimeType) ?? (isText ? "text/plain" : "application/octet-stream");
}

/** Many servers judge an upload by its name. */
function extensionOf(mediaType: string): string {
  const essence = essenceOf(mediaType);
  return essence === "text/plain" ? ".txt" : (/\/([a-z\d]{2,4})$/.exec(essence)?.[0].replace("/", ".") ?? "");
}

function quoted(text: string): string {
  return `"${text.replace(/["\\\r\n]/g, encodeURIComponent)}"`;
}
