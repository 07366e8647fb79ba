import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createMcpServer } from "@toolshape/mcp/v2";
import { workshop } from "./workshop.ts";

const controller = workshop();
serveStdio(() => createMcpServer(controller));
