import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createSdkServer } from "./sdk.ts";

const [, , line, legacy] = process.argv;
if (line === "1") await createSdkServer(1).connect(new StdioServerTransport());
else serveStdio(() => createSdkServer(2), { legacy });
