// Scripts against an API on loopback, through the command line.

import { text } from "node:stream/consumers";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { expect, onTestFinished, test } from "vitest";
import { inProcess } from "./support/in-process.ts";

const json = (schema) => ({ description: "", content: { "application/json": { schema } } });
const order = { type: "object", properties: { id: { type: "integer" }, tags: { type: "array" } } };
const document = {
  openapi: "3.0.3",
  servers: [{ url: "/" }],
  paths: {
    "/orders": { get: { responses: { 200: json({ type: "array", items: order }) } } },
    "/orders/{id}": { delete: { parameters: [{ name: "id", in: "path", schema: { type: "integer" } }] } },
    "/file": { get: {}, put: { requestBody: { content: { "application/octet-stream": {} } } } },
  },
};

/** Runs a script against an API that answers every read alike. `writes` is what else arrived. */
async function run(script, answer, headers = {}) {
  const writes = [];
  const api = await listenOnLoopback(async (request, response) => {
    if (request.method !== "GET") writes.push([request.method, request.url, await text(request)]);
    const isRead = request.method === "GET" && request.url !== "/api.json";
    response.writeHead(200, { "content-type": "application/json", ...(isRead && headers) });
    response.end(isRead ? answer : JSON.stringify(document));
  });
  onTestFinished(api.close);
  return { ...(await inProcess(["run", "-", "--openapi", `${api.url}/api.json`], { stdin: script })), writes };
}

test("an id keeps its digits into a path, and a next page and a straying answer are notes", async () => {
  const script = "const [{ id }] = await orders_get(); await orders_eraseById({ id });";
  const ran = await run(script, '[{"id":1234567890123456789,"tags":null}]', { link: '</orders?page=2>; rel="next"' });
  expect(ran).toMatchObject({ code: 0, writes: [["DELETE", "/orders/1234567890123456789", ""]] });
  expect(ran.stderr).toMatch(/^note: orders_get: .*next page is \/orders\?page=2\nnote: orders_get: .*\/\*\/tags.*\n$/);
});

test("`full` gives the status and headers, and leaves no note", async () => {
  const script = "const { value, status, headers } = await orders_get.full(); return [value, status, headers.link];";
  const link = '</orders?page=2>; rel="next"';
  const { stdout, stderr } = await run(script, "[]", { link });
  expect([JSON.parse(stdout), stderr]).toEqual([[[], 200, link], ""]);
});

test.each([
  ["file", '{ "text": "Hello", "price": 1.50 }\n'],
  ["file", '[ { "text": "Hello", "n": 1 } ]'],
  ["file", "[ ]"],
  ["{ text: file }", '{ "text": "Hello" }'],
])("a JSON file is uploaded as it was downloaded: %s of %j", async (body, file) => {
  const { stderr, writes } = await run(`const file = await file_get(); await file_put({ body: ${body} });`, file);
  expect([stderr, writes]).toEqual(["", [["PUT", "/file", file]]]);
});
