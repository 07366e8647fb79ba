import { DEFAULT_MAX_REQUEST_BODY_SIZE as MAX_BODY_BYTES, PARSE_ERROR } from "@modelcontextprotocol/server";
import { parseJson } from "@toolshape/schema-ast/internal";
import type { Auth } from "@toolshape/store";
import { Refusal, type Workload } from "../workload.ts";

/** Answers and cancellations are smaller than this, and get through however busy the gateway is. */
const SMALL_BODY_BYTES = 16_384;
const SERVER_ERROR = -32000;

/** The request's JSON with its integers exact, or the response that refuses it. */
export async function readMessage(request: Request, workload: Workload, auth?: Auth): Promise<unknown> {
  const reservations: (() => void)[] = [];
  let allowed = SMALL_BODY_BYTES;
  function makeRoom(bytes: number): void {
    if (bytes > MAX_BODY_BYTES) throw new RangeError(`A request may have at most ${MAX_BODY_BYTES} bytes.`);
    if (bytes <= allowed) return;
    reservations.push(workload.reserve(auth, bytes - allowed, allowed - SMALL_BODY_BYTES));
    allowed = bytes;
  }

  try {
    // A body that says its size is refused before it is read.
    makeRoom(Number(request.headers.get("content-length")) || 0);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      size += chunk.byteLength;
      makeRoom(size);
      chunks.push(chunk);
    }
    return parseJson(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch (error) {
    if (error instanceof Refusal) return refuse(error);
    if (error instanceof RangeError) return failure(413, error.message);
    return failure(400, "The request's body is not JSON.", PARSE_ERROR);
  } finally {
    for (const free of reservations) free();
  }
}

export function refuse({ message }: Refusal): Response {
  return failure(503, message, SERVER_ERROR, { "retry-after": "1" });
}

export function failure(
  status: number,
  message: string,
  code: number = SERVER_ERROR,
  headers?: Record<string, string>,
): Response {
  return Response.json({ jsonrpc: "2.0", id: null, error: { code, message } }, { status, headers });
}
