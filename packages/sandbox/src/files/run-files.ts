import { isUtf8 } from "node:buffer";
import { maskSecrets } from "@toolshape/schema-ast/internal";
import { readArguments } from "../run/script-arguments.ts";
import type { Mark } from "../runtime/wire/marks.ts";
import { FILE_LIMITS, type FileRequest } from "../runtime/wire/protocol.ts";
import type { Attachment } from "../types.ts";
import type { AttachedFiles } from "./attached-files.ts";

/** File systems take 255, and a name may yet get a number. */
const MAX_NAME_BYTES = 200;
const MEDIA_TYPE = /^[\w.+-]{1,80}\/[\w.+-]{1,120}(;[ -~]{1,80})?$/;

/** The files of one run, in the order in which its script attached them. */
export class RunFiles {
  readonly attachments: Attachment[];
  /** Of those that were attached since the start or resume, by id. */
  readonly data: Map<string, Buffer> = new Map();
  private readonly all: AttachedFiles;
  private readonly run: { caller: string; id: string };
  private last: Promise<unknown> = Promise.resolve();

  constructor(all: AttachedFiles, run: { caller: string; id: string }, earlier: Attachment[] = []) {
    this.all = all;
    this.run = run;
    this.attachments = [...earlier];
  }

  /** Answers a script's `attachFile`. */
  attach(request: FileRequest, marks: Mark[] = []): Promise<Omit<Attachment, "id">> {
    const attached = this.last.then(() => this.add(request, marks));
    this.last = attached.catch(() => {});
    return attached;
  }

  private async add(request: FileRequest, marks: Mark[]): Promise<Omit<Attachment, "id">> {
    const { refusal } = readArguments(request, marks);
    if (refusal) throw new Error(`The file was not attached: ${refusal}`);
    const given = Buffer.from(request.data, request.encoding);
    const data = withoutSecrets(given);
    const bytes = this.attachments.reduce((sum, { size }) => sum + size, data.length);
    if (this.attachments.length >= FILE_LIMITS.count || bytes > FILE_LIMITS.bytes) throw new Error(FILE_LIMITS.message);
    const name = await plainNameOf(request.name);
    const mimeType = request.mimeType ?? (await mediaTypeOf(name, request.encoding === "utf8"));
    if (!MEDIA_TYPE.test(mimeType)) throw new Error(`A file's mimeType must be such as "text/csv", or be left out.`);

    const { id, ...added } = await this.all.add(this.run.caller, this.run.id, { name, mimeType, data });
    const attached = data === given ? added : { ...added, hasMasks: true };
    this.attachments.push({ id, ...attached });
    this.data.set(id, data);
    return attached;
  }
}

/** @throws Error where a mask would damage the file. */
function withoutSecrets(data: Buffer): Buffer {
  const isText = isUtf8(data) && !data.includes(0);
  const text = data.toString(isText ? "utf8" : "latin1");
  const masked = maskSecrets(text);
  if (masked === text) return data;
  if (isText) return Buffer.from(masked);
  throw new Error("The file was not attached: it holds a secret, and only a text can have a mask in its place.");
}

/** A name that any system takes, with no folder. It is never that of a hidden file, which programs read as settings. */
async function plainNameOf(given: string): Promise<string> {
  const { default: filenamify } = await import("filenamify");
  const lastPart = maskSecrets(given).toWellFormed().split(/[/\\]/).at(-1)?.trim();
  const name = lastPart && filenamify(lastPart, { replacement: "_", maxLength: Number.POSITIVE_INFINITY });
  if (name && Buffer.byteLength(name) <= MAX_NAME_BYTES) return name.replace(/^\./, "_");
  throw new Error(`A file needs a name such as "report.csv", of at most ${MAX_NAME_BYTES} bytes.`);
}

async function mediaTypeOf(name: string, isText: boolean): Promise<string> {
  const { default: mime } = await import("mime");
  return mime.getType(name) ?? (isText ? "text/plain" : "application/octet-stream");
}
