// The SDKs' clients end a stdio connection for good at a message of more than 10 MiB.
import { ProtocolError, ProtocolErrorCode, STDIO_DEFAULT_MAX_BUFFER_SIZE } from "@modelcontextprotocol/server";
import { type CallResult, textBlock } from "@toolshape/mcp/internal";
import { stringifyJson } from "@toolshape/schema-ast";

/** The client's buffer also holds the start of the next message. */
const MAX_BYTES = STDIO_DEFAULT_MAX_BUFFER_SIZE - 2 ** 17;
const ROOM_FOR_NOTE = 1000;

const bytesOf = (value: unknown): number => Buffer.byteLength(stringifyJson(value) ?? "");

/** @throws ProtocolError in place of a result that would end the connection. */
export function assertFits(result: unknown): void {
  const bytes = bytesOf(result);
  if (bytes <= MAX_BYTES) return;
  throw new ProtocolError(ProtocolErrorCode.InternalError, `The answer has ${bytes} bytes, and a client takes 10 MiB.`);
}

/** As much of a tool's result as fits, with a note on the rest. `keep` gives the handle of the whole, if it can. */
export async function whatFitsOf(result: CallResult, keep: () => Promise<string | undefined>): Promise<CallResult> {
  if (bytesOf(result) <= MAX_BYTES) return result;
  const { content, structuredContent, isError } = result;
  let room = MAX_BYTES - ROOM_FOR_NOTE;
  function takeRoomFor(part: unknown): boolean {
    const bytes = bytesOf(part) + 1;
    if (bytes <= room) room -= bytes;
    else return false;
    return true;
  }
  const hasStructured = takeRoomFor(structuredContent);
  const blocks = content.filter(takeRoomFor);
  const handle = await keep();
  const note =
    "The call was made, but part of its result is left out, since a client takes 10 MiB." +
    (handle ? ` For the whole result, to filter in a script: await recallValue("${handle}")` : "");
  return {
    content: [...blocks, textBlock(note)],
    ...(hasStructured && structuredContent !== undefined && { structuredContent }),
    // A client refuses a success that lacks the structured result which the tool's listing promises.
    ...((isError || !hasStructured) && { isError: true }),
  };
}
