import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createMcpServer } from "@toolshape/mcp";
import { workshop } from "./workshop.ts";

await createMcpServer(workshop()).connect(new StdioServerTransport());
