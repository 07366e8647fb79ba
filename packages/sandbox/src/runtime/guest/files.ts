import { FILE_LIMITS, type FileRequest } from "../wire/protocol.ts";
import { request } from "./bridge.ts";
import { isParsedText } from "./parsed-text.ts";
import { bytesOf, toBinary } from "./web/bytes.ts";

const USAGE =
  "attachFile takes { name, data, mimeType? }, where data is a string or bytes. For JSON, use JSON.stringify.";
/** A multiple of three, so that the pieces' base64 can be joined. */
const PIECE_BYTES = 3 * 2 ** 16;

/** @throws TypeError, RangeError */
export function toFileRequest(file: unknown): FileRequest {
  const { name, data, mimeType, ...others } = Object(file);
  // An `encoding` that was passed over would give the user a file of base64.
  if (typeof name !== "string" || Object.keys(others).length > 0) throw new TypeError(USAGE);
  const content = typeof data === "string" || isParsedText(data) ? String(data) : bytesOf(data);
  if (content === undefined) throw new TypeError(USAGE);
  if (content.length > FILE_LIMITS.bytes) throw new RangeError(FILE_LIMITS.message);
  const described = { name, mimeType: mimeType ? String(mimeType) : undefined };
  if (typeof content === "string") return { ...described, data: content, encoding: "utf8" };
  let base64 = "";
  for (let start = 0; start < content.length; start += PIECE_BYTES) {
    base64 += request("btoa", toBinary(content.subarray(start, start + PIECE_BYTES)));
  }
  return { ...described, data: base64, encoding: "base64" };
}
