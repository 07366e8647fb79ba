// An MCP server on stdio, with no hand-written schema. It needs typia's transform: `npm run --silent typia-server`.
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createMcpServer } from "@toolshape/mcp";
import typia from "typia";
import { Calculator } from "./calculator.ts";

const server = createMcpServer(typia.llm.controller<Calculator>("calculator", new Calculator()), { version: "2.3.4" });
await server.connect(new StdioServerTransport());
