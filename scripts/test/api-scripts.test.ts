// What a script sends to an API and gets back, with the type check on.
import { buffer } from "node:stream/consumers";
import { getOpenApiTools } from "@toolshape/openapi-adapter";
import { createSandbox } from "@toolshape/sandbox";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { afterAll, expect, test } from "vitest";

const LINES = '{"status": "a"}\n{"status": "b"}\n';
const ROW = { schema: { type: "object", properties: { status: { type: "string" } } } };
const content = { "application/json": ROW, "application/x-ndjson": ROW };
const paths = {
  "/upload": { put: { operationId: "upload", requestBody: { content: { "application/octet-stream": {} } } } },
  "/pull": { post: { operationId: "pull", responses: { 200: { content } } } },
  "/ids": { get: { operationId: "ids" } },
};

let uploaded = "";
const api = await listenOnLoopback(async (request, response) => {
  if (request.url === "/upload") uploaded = (await buffer(request)).toString("latin1");
  if (request.url === "/pull") response.writeHead(200, { "content-type": "application/x-ndjson" }).end(LINES);
  else response.writeHead(200, { "content-type": "application/json" }).end("[1, 2]");
});
afterAll(api.close);
const tools = getOpenApiTools({ openapi: "3.0.3", paths }, { baseUrl: api.url, toolNames: "operationId" });
const sandbox = createSandbox(tools, { typeCheck: true });

test.each([
  ['new TextEncoder().encode("hello")', "hello"],
  ["Buffer.from([0, 255])", "\x00\xff"],
  ['{ bytes: Buffer.from("named"), mimeType: "image/png" }', "named"],
  ["{ bytes: new Uint8Array() }", ""],
  ["await ids()", "[1, 2]"],
])("the body %s is sent as %j", async (body, sent) => {
  expect((await sandbox.run(`await upload({ body: ${body} })`)).error).toBeUndefined();
  expect(uploaded).toBe(sent);
});

test("a script reads rows by their declared type", async () => {
  expect((await sandbox.run("return [await pull()].flat().map((row) => row.status)")).output).toEqual(["a", "b"]);
});
