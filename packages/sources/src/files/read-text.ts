import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { describeSystemError } from "./system-error.ts";

const MAX_MEGABYTES = 128;
const MISENCODED = "it is not UTF-8 text. Save it with the UTF-8 encoding, not a Windows code page";

export interface TextFile {
  /** The path as given, or `stdin`. */
  name: string;
  text: string;
}

/** Reads a file, or standard input for `-`. */
export async function readText(path: string): Promise<TextFile> {
  const name = path === "-" ? "stdin" : path;
  const bytes = await readBytes(path === "-" ? process.stdin : createReadStream(path)).catch((error: unknown) => {
    throw new Error(`Cannot read ${name}: ${describeSystemError(error)}.`, { cause: error });
  });
  return decodeText(name, bytes);
}

/** UTF-8, or UTF-16 with a byte order mark, as PowerShell's `>` writes it. */
export async function decodeText(name: string, bytes: Uint8Array): Promise<TextFile> {
  // The library is a sixth of a short command's time, so it loads only for the files that need it.
  const marked = isUtf8(bytes) ? null : (await import("@exodus/bytes/encoding-lite.js")).getBOMEncoding(bytes);
  try {
    return { name, text: new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes) };
  } catch (error) {
    throw new Error(`Cannot read ${name}: ${MISENCODED}.`, { cause: error });
  }
}

async function readBytes(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
