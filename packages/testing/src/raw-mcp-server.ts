// An MCP server without an SDK, on any transport, whose calls the test answers itself as text.
import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";
import { text as readText } from "node:stream/consumers";
import type { McpServerConfig } from "@toolshape/mcp-adapter";
import { listenOnLoopback } from "./loopback.ts";

export const TRANSPORTS = ["stdio", "HTTP with JSON", "HTTP with a stream", "SSE"] as const;

export interface RawCall {
  name: string;
  /** The whole request as it arrived. */
  text: string;
  /** Answers with these members of a response, such as `"result":{}`. */
  reply(members: string): void;
  /** Ends the connection, and over stdio the server's process. */
  hangUp(): void;
}

export interface RawServer {
  config: McpServerConfig;
  close(): Promise<void>;
}

type Receive = (text: string, send: (text: string) => void, hangUp: () => void) => void;

export function serveRaw(
  transport: (typeof TRANSPORTS)[number],
  tools: object[],
  onCall: (call: RawCall) => void,
): Promise<RawServer> {
  const results: Record<string, object> = {
    initialize: {
      protocolVersion: "2025-06-18",
      capabilities: { tools: {} },
      serverInfo: { name: "raw", version: "1" },
    },
    "tools/list": { tools },
  };
  const receive: Receive = (text, send, hangUp) => {
    const { id, method, params } = JSON.parse(text);
    const reply = (members: string): void => send(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},${members}}`);
    if (method === "tools/call") onCall({ name: params.name, text, reply, hangUp });
    else if (results[method]) reply(`"result":${JSON.stringify(results[method])}`);
    else if (id !== undefined) reply('"error":{"code":-32601,"message":"Method not found"}');
  };
  return transport === "stdio" ? overStdio(receive) : overHttp(transport, receive);
}

/** The server's process only joins its pipes to a socket of the test's. */
async function overStdio(receive: Receive): Promise<RawServer> {
  const server = createServer({ noDelay: true }, (socket) => {
    const lines = createInterface({ input: socket }).on("error", () => {});
    lines.on("line", (line) =>
      receive(
        line,
        (text) => socket.write(`${text}\n`),
        () => socket.destroy(),
      ),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const program = `const socket = net.connect(${(server.address() as AddressInfo).port}, "127.0.0.1").setNoDelay();
    process.stdin.pipe(socket.on("close", () => process.exit(1))).pipe(process.stdout);`;
  return { config: { command: process.execPath, args: ["--eval", program] }, close: async () => void server.close() };
}

async function overHttp(transport: (typeof TRANSPORTS)[number], receive: Receive): Promise<RawServer> {
  const eventStream = { "content-type": "text/event-stream" };
  const streams: ServerResponse[] = [];
  const { url, close } = await listenOnLoopback(async (request, response) => {
    if (request.method !== "POST") {
      if (transport !== "SSE") return response.writeHead(405).end();
      return response.writeHead(200, eventStream).write(`event: endpoint\ndata: /${streams.push(response) - 1}\n\n`);
    }
    const text = await readText(request);
    const stream = transport === "SSE" ? streams[Number(request.url?.slice(1))] : undefined;
    if (stream || !("id" in JSON.parse(text))) response.writeHead(202).end();
    const send = (reply: string): void => {
      if (stream) stream.write(`data: ${reply}\n\n`);
      else if (transport === "HTTP with a stream") response.writeHead(200, eventStream).end(`data: ${reply}\n\n`);
      else response.writeHead(200, { "content-type": "application/json" }).end(reply);
    };
    return receive(text, send, () => (stream ?? response).destroy());
  });
  return { config: { url, type: transport === "SSE" ? "sse" : "http" }, close };
}
