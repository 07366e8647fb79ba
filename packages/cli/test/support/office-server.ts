// Serves one namespace of the office's tools, and writes each call that arrives to a file.
import { appendFileSync } from "node:fs";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createToolServer } from "@toolshape/mcp/v2";
import { office } from "@toolshape/testing/office";

const [server, log] = process.argv.slice(2);
const tools = office()
  .tools.filter(({ namespace }) => namespace === server)
  .map(({ namespace, execute, ...tool }) => ({
    ...tool,
    execute(args) {
      appendFileSync(log, `${namespace}.${tool.name}\n`);
      return execute(args);
    },
  }));
serveStdio(() => createToolServer(tools, { name: server }));
