// What transports/remote.ts and event-stream.ts assume of the SDK's transports, beyond what the SDK documents.
// A failure here names the assumption that a new release has broken. The SDK runs alone, over a scripted `fetch`.
import { SSEClientTransport, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test, vi } from "vitest";

const ADDRESS = new URL("http://127.0.0.1/mcp");
const CALL = { jsonrpc: "2.0", id: 7, method: "tools/call", params: { name: "write", arguments: undefined } };
const HANDSHAKE = {
  ...CALL,
  method: "initialize",
  params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "test", version: "1" } },
};

const accepted = (headers) => new Response(null, { status: 202, headers });
const redirect = (status, location) => new Response(null, { status, headers: { location } });
const events = (body) => new Response(body, { headers: { "content-type": "text/event-stream" } });
const endless = (text) => new ReadableStream({ start: (controller) => controller.enqueue(Buffer.from(text)) });
const endpoint = () => events(endless("event: endpoint\ndata: /messages\n\n"));

/** Each request gets the next answer. One that is an error is thrown. */
async function started(Transport, answers, options) {
  const requests = [];
  const fetch = async (url, init) => {
    const answer = answers[requests.push({ ...init, url: `${url}`, headers: new Headers(init.headers) }) - 1];
    return answer instanceof Error ? Promise.reject(answer) : answer;
  };
  const transport = new Transport(ADDRESS, { fetch, ...options });
  onTestFinished(() => transport.close());
  await transport.start();
  return { transport, requests };
}

describe.each([
  ["Streamable HTTP", StreamableHTTPClientTransport, () => []],
  ["SSE", SSEClientTransport, () => [endpoint()]],
])("%s", (_, Transport, opening) => {
  async function sent(answers, options) {
    const first = opening();
    const { transport, requests } = await started(Transport, [...first, ...answers], options);
    const error = await transport.send(CALL).catch((error) => error);
    return { error, posts: requests.slice(first.length) };
  }

  test("gives `fetch` the message's JSON.stringify as the body, by which its real body is found", async () => {
    expect((await sent([accepted()])).posts).toMatchObject([{ body: JSON.stringify(CALL) }]);
  });

  test("rejects with the very error that `fetch` throws, and does not send again", async () => {
    const thrown = new TypeError("lost");
    const { error, posts } = await sent([thrown]);
    expect(error).toBe(thrown);
    expect(posts).toHaveLength(1);
  });

  test.each([307, 308])("follows a %i within the origin itself, with the same body", async (status) => {
    const { posts } = await sent([redirect(status, "/moved"), accepted()]);
    const post = { redirect: "manual", body: JSON.stringify(CALL) };
    expect(posts).toMatchObject([post, { ...post, url: "http://127.0.0.1/moved" }]);
  });

  test.each([
    [301, "/moved"],
    [302, "/moved"],
    [303, "/moved"],
    [307, "http://127.0.0.1:8080/mcp"],
  ])("rejects at a %i to %s", async (status, location) => {
    expect(await sent([redirect(status, location)])).toMatchObject({ error: expect.any(Error), posts: [{}] });
  });

  test("answers a 401 through the provider, and then sends the same body again", async () => {
    const authProvider = { token: async () => "token", onUnauthorized: vi.fn() };
    const { posts } = await sent([new Response(null, { status: 401 }), accepted()], { authProvider });
    expect(authProvider.onUnauthorized).toHaveBeenCalledOnce();
    expect(posts.map(({ body }) => body)).toEqual([JSON.stringify(CALL), JSON.stringify(CALL)]);
  });
});

describe("Streamable HTTP", () => {
  const start = (...answers) => started(StreamableHTTPClientTransport, answers);

  test("takes a 202 for any request, with its session, and leaves the request open", async () => {
    const { transport } = await start(accepted({ "mcp-session-id": "one" }));
    const onRequestStreamEnd = vi.fn();
    await transport.send(HANDSHAKE, { onRequestStreamEnd });
    expect(transport.sessionId).toBe("one");
    expect(onRequestStreamEnd).not.toHaveBeenCalled();
  });

  test("derives the headers of 2026 from a message without its arguments, and adds those it is given", async () => {
    const { transport, requests } = await start(accepted());
    const _meta = { "io.modelcontextprotocol/protocolVersion": "2026-07-28" };
    await transport.send({ ...CALL, params: { ...CALL.params, _meta } }, { headers: { "mcp-param-region": "eu" } });
    expect(Object.fromEntries(requests[0].headers)).toMatchObject({
      "mcp-protocol-version": "2026-07-28",
      "mcp-method": "tools/call",
      "mcp-name": "write",
      "mcp-param-region": "eu",
    });
  });

  test.each([
    ["ends", () => ""],
    ["breaks", () => new ReadableStream({ start: (controller) => controller.error(new Error("reset")) })],
    ["has had a response of any id", () => 'id: 1\ndata: {"jsonrpc":"2.0","id":0,"result":{}}\n\n'],
  ])("calls onRequestStreamEnd, and does not resume, when a request's stream %s", async (_, body) => {
    const { transport, requests } = await start(events(body()));
    await new Promise((onRequestStreamEnd) => transport.send(CALL, { onRequestStreamEnd }));
    expect(requests).toHaveLength(1);
  });

  test("resumes after an event with an id and no data, by a request for a stream that has no body", async () => {
    const { transport, requests } = await start(events("retry: 1\n\nid: 5\nevent: message\ndata: \n\n"), events(""));
    await transport.send(CALL);
    await expect.poll(() => requests[1]?.headers.get("last-event-id")).toBe("5");
    expect(requests[1].body).toBeUndefined();
    expect(requests[1].headers.get("accept")).toContain("text/event-stream");
  });

  test("opens the stream of announcements after the handshake, and aborts its signal on closing", async () => {
    const { transport, requests } = await start(accepted(), events(endless("")));
    await transport.send({ jsonrpc: "2.0", method: "notifications/initialized" });
    await expect.poll(() => requests[1]?.headers.get("accept")).toContain("text/event-stream");
    await transport.close();
    expect(requests[1].signal.aborted).toBe(true);
  });

  test("ends a session by a request that does not look like one for a stream", async () => {
    const { transport, requests } = await start(accepted({ "mcp-session-id": "one" }), accepted());
    await transport.send(HANDSHAKE);
    await transport.terminateSession();
    expect([requests[1].method, requests[1].headers.get("accept")]).toEqual(["DELETE", null]);
  });
});

describe("SSE", () => {
  test("opens its stream through the given `fetch`, and finds the endpoint in what that returns", async () => {
    const { transport, requests } = await started(SSEClientTransport, [endpoint(), accepted()]);
    await transport.send(CALL);
    expect(requests[0].body).toBeUndefined();
    expect(requests[0].headers.get("accept")).toContain("text/event-stream");
    expect(requests[1].url).toBe("http://127.0.0.1/messages");
  });

  test("fails to start when `fetch` throws, rather than trying again", async () => {
    await expect(started(SSEClientTransport, [new Error("refused")])).rejects.toThrow("refused");
  });
});
