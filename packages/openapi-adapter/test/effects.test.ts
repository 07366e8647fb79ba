// Whether a write was never sent, was refused, or may have been made.

import { freePort } from "@toolshape/testing/free-port";
import { describe, expect, test } from "vitest";
import { documentOf, json } from "./pet-api.ts";
import { call, read, serve } from "./support.ts";

const ORDERING = documentOf({ "/a": { post: { requestBody: json({}) } } });
const ORDER = { body: { item: 1 } };

test("a refused connection was never sent", async () => {
  const [tool] = read(ORDERING, { baseUrl: `http://127.0.0.1:${await freePort()}` }).tools;
  expect(await call(tool, ORDER)).toMatchObject({ status: "skipped" });
});

test("nor was a request whose handshake failed, or that was aborted beforehand", async () => {
  const { api, tool } = await serve(ORDERING);
  const [secure] = read(ORDERING, { baseUrl: api.url.replace("http", "https") }).tools;
  await expect(secure.execute(ORDER)).rejects.toMatchObject({ effect: "none" });
  await expect(tool.execute(ORDER, { signal: AbortSignal.abort() })).rejects.toMatchObject({ effect: "none" });
  expect(api.requests).toEqual([]);
});

test.each([
  ["a 400", (response) => response.writeHead(400).end("No session."), "failed"],
  ["a 500", (response) => response.writeHead(500).end(), "unknown"],
  ["a 408", (response) => response.writeHead(408).end(), "unknown"],
  ["a 304", (response) => response.writeHead(304).end(), "failed"],
  ["a 503", (response) => response.writeHead(503, { "retry-after": "0" }).end(), "unknown"],
  ["a 502", (response) => response.writeHead(502).end(), "unknown"],
  ["a 504", (response) => response.writeHead(504).end(), "unknown"],
  ["a reset", (response) => response.socket.resetAndDestroy(), "unknown"],
  ["an answer that breaks off", (response) => response.writeHead(201).write("{", () => response.destroy()), "unknown"],
  ["a 301", (response) => response.writeHead(301, { location: "/b" }).end(), "failed"],
  ["a 302", (response) => response.writeHead(302, { location: "/b" }).end(), "unknown"],
])("after %s a write is not repeated", async (_, respond, status) => {
  const { api, tool } = await serve(ORDERING);
  api.answerWith(respond);
  expect(await call(tool, ORDER)).toMatchObject({ status });
  expect(api.requests.map(({ line }) => line)).toEqual(["POST /a"]);
});

test.each([500, 502])("a read that is answered with %i has only failed", async (status) => {
  const { api, tool } = await serve(documentOf({ "/a": { get: {} } }));
  api.answer(status, "");
  expect(await call(tool, {})).toMatchObject({ status: "failed" });
});

test("a write that times out may have been made", async () => {
  const timeout = new AbortController();
  const { api, tool } = await serve(ORDERING, { requestInit: { signal: timeout.signal } });
  api.answerWith(() => timeout.abort(new DOMException("Timed out.", "TimeoutError")));
  expect(await call(tool, ORDER)).toMatchObject({ status: "unknown" });
});

describe("a redirect", () => {
  async function redirected(document, status, args, final = (response) => response.end("done")) {
    const { api, tool } = await serve(document);
    api.answerWith((response, { url }) =>
      url === "/a" ? response.writeHead(status, { location: "/b" }).end() : final(response),
    );
    return { record: await call(tool, args), last: api.requests.at(-1) };
  }

  test.each([
    [307, { line: "POST /b", body: '{"item":1}' }],
    [308, { line: "POST /b", body: '{"item":1}' }],
    [303, { line: "GET /b", body: "" }],
  ])("of a write is followed on %i", async (status, last) => {
    expect(await redirected(ORDERING, status, ORDER)).toMatchObject({ record: { result: "done" }, last });
  });

  test.each([
    ["a failure", (response) => response.writeHead(404).end()],
    ["a web page", (response) => response.writeHead(200, { "content-type": "text/html" }).end("Sign in")],
  ])("from a write's 303 to %s leaves the write open", async (_, final) => {
    expect((await redirected(ORDERING, 303, ORDER, final)).record.status).toBe("unknown");
  });

  test.each([301, 302])("of a read is followed on %i", async (status) => {
    expect((await redirected(documentOf({ "/a": { get: {} } }), status, {})).record.result).toBe("done");
  });

  test("in a circle ends", async () => {
    const { api, tool } = await serve(documentOf({ "/a": { get: {} } }));
    api.answer(302, "", undefined, { location: "/a" });
    await expect(tool.execute({})).rejects.toThrow("HTTP 302 Found from GET /a\nLocation: /a");
    expect(api.requests).toHaveLength(11);
  });
});
