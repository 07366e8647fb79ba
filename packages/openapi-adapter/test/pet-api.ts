import { buffer } from "node:stream/consumers";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { onTestFinished } from "vitest";

export const json = (schema) => ({ content: { "application/json": { schema } } });
export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const documentOf = (paths, schemas = {}) => ({
  openapi: "3.0.3",
  info: { title: "Pets", version: "4.5.6" },
  paths,
  components: { schemas },
});

const ID = { name: "id", in: "path", required: true, schema: { type: "string" } };
const UPLOAD = { type: "object", properties: { file: { type: "string", format: "binary" } } };

export const PETS = documentOf(
  {
    "/pets": {
      get: { operationId: "listPets", responses: { 200: json({ type: "array", items: ref("Pet") }) } },
      post: {
        summary: "Adds a pet.",
        requestBody: { required: true, ...json(ref("Pet")) },
        responses: { 201: json(ref("Pet")) },
      },
    },
    "/pets/{id}": {
      parameters: [ID],
      get: {
        parameters: [
          { name: "depth", in: "query", schema: { type: "integer", minimum: 1 } },
          { name: "X-Trace", in: "header", schema: { type: "string" } },
        ],
        responses: { 200: json(ref("Pet")), 404: { description: "No such pet." } },
      },
      put: { responses: { 200: json(ref("Pet")), 204: { description: "Unchanged." } } },
      delete: { responses: { 204: { description: "Gone." } } },
    },
    "/pets/{id}/photo": {
      parameters: [ID],
      post: { requestBody: { content: { "multipart/form-data": { schema: UPLOAD } } } },
    },
    "/settings": { get: { responses: { 200: json({ type: "object" }) } } },
  },
  {
    Pet: {
      type: "object",
      properties: { name: { type: "string", pattern: "^[\\w-.]+$" }, tag: { type: "string" } },
      required: ["name"],
    },
  },
);

/** A real HTTP server that records each request and gives the answer that the test has set. */
export async function startApi() {
  const requests = [];
  let respond = (response, _request) => response.writeHead(204).end();
  const server = await listenOnLoopback(async (request, response) => {
    const bytes = await buffer(request);
    requests.push({
      line: `${request.method} ${request.url}`,
      headers: request.headers,
      body: bytes.toString(),
      bytes,
    });
    respond(response, request);
  });
  onTestFinished(server.close);
  return {
    ...server,
    requests,
    answerWith(handler) {
      respond = handler;
    },
    answer(status, body?, type = "application/json", headers = {}) {
      const bytes =
        body === undefined || typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body);
      respond = (response) => response.writeHead(status, { "content-type": type, ...headers }).end(bytes);
    },
  };
}
