// The SDK wants every request to name both JSON and event streams. Many clients accept just one, or say `*/*`.
import { EventSourceParserStream } from "eventsource-parser/stream";
import { parseAccept } from "hono/utils/accept";

export const JSON_TYPE = "application/json";
export const STREAM_TYPE = "text/event-stream";

/** The most specific range that covers the type decides. */
export function accepts(request: Request, type: string): boolean {
  const ranges = parseAccept((request.headers.get("accept") || "*/*").toLowerCase());
  const covering = [type, type.replace(/\/.*/, "/*"), "*/*"].flatMap((name) =>
    ranges.filter((range) => range.type === name),
  );
  return (covering[0]?.q ?? 0) > 0;
}

/** The response in a form that the request accepts. */
export async function inAcceptedType(request: Request, response: Response): Promise<Response> {
  const { status, headers, body } = response;
  const isStream = headers.get("content-type")?.startsWith(STREAM_TYPE);
  if (!body || !response.ok) return response;
  if (isStream && !accepts(request, STREAM_TYPE)) {
    headers.set("content-type", JSON_TYPE);
    return new Response(await lastEventIn(body), { status, headers });
  }
  if (!isStream && accepts(request, JSON_TYPE)) return response;
  // Without a charset, some clients decode a stream as Latin-1.
  headers.set("content-type", `${STREAM_TYPE}; charset=utf-8`);
  return isStream ? response : new Response(`event: message\ndata: ${await response.text()}\n\n`, { status, headers });
}

/** The answer comes last. The notifications before it cannot be sent as JSON. */
async function lastEventIn(body: ReadableStream<Uint8Array>): Promise<string | undefined> {
  let last: string | undefined;
  for await (const { data } of body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream())) {
    last = data;
  }
  return last;
}
