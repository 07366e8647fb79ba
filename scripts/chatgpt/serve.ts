// Usage: npm run chatgpt:serve -- [CASE…] [--with-refused] [--port N]. Serves the fixtures as a connector.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { parseArgs } from "node:util";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createListServer } from "@toolshape/testing/list-server";
import { connectorTools } from "./connector-tools.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { port: { type: "string", default: "8787" }, "with-refused": { type: "boolean" } },
});
const tools = connectorTools(positionals, values["with-refused"]);

const http = createServer(async (request, response) => {
  if (request.url !== "/mcp") return void response.writeHead(404).end();
  if (request.method !== "POST") return void response.writeHead(405, { allow: "POST" }).end();
  const server = createListServer(tools);
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  response.on("close", () => server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response);
});
await once(http.listen(Number(values.port), "127.0.0.1"), "listening");
console.log(`Serving ${tools.length} tools at http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`);
