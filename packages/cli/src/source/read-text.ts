import { createReadStream } from "node:fs";
import { describeSystemError } from "../system-error.ts";

const MAX_MEGABYTES = 128;
const NOT_UTF_8 = "it is not UTF-8 text. Save it with the UTF-8 encoding, not UTF-16 or a Windows code page";

export interface TextFile {
  /** The path as given, or `stdin`. */
  name: string;
  text: string;
}

/** Reads a UTF-8 file, or standard input for `-`. */
export async function readText(path: string): Promise<TextFile> {
  const name = path === "-" ? "stdin" : path;
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
      text += decoder.decode(chunk, { stream: true });
    }
    return { name, text: text + decoder.decode() };
  } catch (error) {
    const isMisencoded = (error as NodeJS.ErrnoException).code === "ERR_ENCODING_INVALID_ENCODED_DATA";
    throw new Error(`Cannot read ${name}: ${isMisencoded ? NOT_UTF_8 : describeSystemError(error)}.`, { cause: error });
  }
}
