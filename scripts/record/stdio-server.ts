// Usage: node stdio-server.ts FILE. Lists the tools of a JSON array.
import { readFileSync } from "node:fs";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createListServer } from "@toolshape/testing/list-server";

const tools = JSON.parse(readFileSync(process.argv[2] as string, "utf8"));
await createListServer(tools).connect(new StdioServerTransport());
