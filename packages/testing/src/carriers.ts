// Each adapter and transport in front of a server on loopback, whose calls the test answers itself as text.
import type { ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import { Composio } from "@composio/core";
import { getComposioTools } from "@toolshape/composio-adapter";
import { connectMcpServers } from "@toolshape/mcp-adapter";
import { getOpenApiTools } from "@toolshape/openapi-adapter";
import type { Tool } from "@toolshape/schema-ast";
import { listenOnLoopback } from "./loopback.ts";
import { serveRaw, TRANSPORTS } from "./raw-mcp-server.ts";

export const CARRIERS = [...TRANSPORTS, "OpenAPI", "Composio"] as const;

/** Every tool takes `{ body }`, as an API's operation does. `read` is read-only. */
const NAMES = ["read", "write"];
const BODY = { type: "object", properties: { n: { type: "integer" } } };
const PARAMETERS = { type: "object", properties: { body: BODY } };

interface CarriedCall {
  name: string;
  /** The call's `body`, in which every integer is a BigInt. */
  body: unknown;
  /** Each way in which the protocol gives a result, as JSON text. */
  successes: ((json: string) => void)[];
  /** Each way in which it says that the call failed. The JSON is the error's `data`, or the `body` in that. */
  refusals: ((json: string) => void)[];
  /** An answer that tells nothing of the call. */
  garble(): void;
  hangUp(): void;
}

interface Carried {
  tools: Tool[];
  close(): Promise<void>;
}

type OnCall = (call: CarriedCall) => void;

export function carry(carrier: (typeof CARRIERS)[number], onCall: OnCall): Promise<Carried> {
  if (carrier === "OpenAPI") return overOpenApi(onCall);
  return carrier === "Composio" ? overComposio(onCall) : overMcp(carrier, onCall);
}

/** The platform's own reader, which shares no fault with the code under test. */
// biome-ignore lint/suspicious/noExplicitAny: as JSON.parse has it
function read(json: string): any {
  return JSON.parse(json, (_, part, { source = "" }: { source?: string } = {}) =>
    /^-?\d+$/.test(source) ? BigInt(source) : part,
  );
}

function send(response: ServerResponse, status: number, json: string): void {
  response.writeHead(status, { "content-type": "application/json" }).end(json);
}

async function overMcp(transport: (typeof TRANSPORTS)[number], onCall: OnCall): Promise<Carried> {
  const listed = NAMES.map((name) => ({
    name,
    inputSchema: PARAMETERS,
    annotations: { readOnlyHint: name === "read" },
  }));
  const server = await serveRaw(transport, listed, ({ name, text, reply, hangUp }) =>
    onCall({
      name,
      body: read(text).params.arguments.body,
      successes: [
        (json) => reply(`"result":{"content":[],"structuredContent":${json}}`),
        (json) => reply(`"result":{"content":[{"type":"text","text":${JSON.stringify(json)}}]}`),
      ],
      refusals: [
        (json) => reply(`"result":{"isError":true,"content":[],"structuredContent":${json}}`),
        (json) => reply(`"error":{"code":-32603,"message":"The session is busy.","data":${json}}`),
      ],
      garble: () => reply('"result":{"content":[NaN]}'),
      hangUp,
    }),
  );
  const connection = await connectMcpServers({ mcpServers: { db: server.config } }, { namespaces: false });
  return { tools: connection.tools, close: () => connection.close().then(server.close) };
}

async function overOpenApi(onCall: OnCall): Promise<Carried> {
  const { url, close } = await listenOnLoopback(async (request, response) =>
    onCall({
      name: String(request.url).slice(1),
      body: read(await readText(request)),
      successes: [(json) => send(response, 200, json)],
      refusals: [(json) => send(response, 409, json)],
      garble: () => send(response, 504, ""),
      hangUp: () => response.destroy(),
    }),
  );
  const requestBody = { content: { "application/json": { schema: BODY } } };
  const paths = {
    "/read": { query: { operationId: "read", requestBody } },
    "/write": { post: { operationId: "write", requestBody } },
  };
  return { tools: getOpenApiTools({ openapi: "3.2.0", paths }, { baseUrl: url, toolNames: "operationId" }), close };
}

async function overComposio(onCall: OnCall): Promise<Carried> {
  const items = NAMES.map((slug) => ({
    slug,
    input_parameters: PARAMETERS,
    tags: slug === "read" ? ["readOnlyHint"] : [],
  }));
  const { url: baseURL, close } = await listenOnLoopback(async (request, response) => {
    if (request.method === "GET") return send(response, 200, JSON.stringify({ items }));
    onCall({
      name: String(request.url?.split("/").at(-1)),
      body: read(await readText(request)).arguments.body,
      successes: [(json) => send(response, 200, `{"successful":true,"data":${json}}`)],
      refusals: [(json) => send(response, 200, `{"successful":false,"error":"No.","data":${json}}`)],
      garble: () => send(response, 200, "<html>"),
      hangUp: () => response.destroy(),
    });
  });
  const composio = new Composio({ apiKey: "key", baseURL, allowTracking: false, disableVersionCheck: true });
  return { tools: await getComposioTools({ toolkits: ["db"], userId: "ada", composio }), close };
}
