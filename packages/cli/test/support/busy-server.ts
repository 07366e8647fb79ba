// A server with a write that never ends, and with lists that change. Its argument is the generation that it speaks.
import { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";

function createServer() {
  const server = new McpServer({ name: "busy", version: "1.0.0" });
  let count = 0;
  function grow() {
    const name = `note${++count}`;
    server.registerPrompt(name, {}, () => ({ messages: [] }));
    server.registerResource(name, `note://${count}`, {}, () => ({ contents: [] }));
    return { content: [] };
  }
  grow();
  server.registerTool("grow", {}, grow);
  server.registerTool("hang", {}, ({ mcpReq }) => {
    mcpReq.notify({
      method: "notifications/progress",
      params: { progressToken: mcpReq._meta.progressToken, progress: 1 },
    });
    return new Promise(() => {});
  });
  return server;
}

if (process.argv[2] === "2025") await createServer().connect(new StdioServerTransport());
else serveStdio(createServer);
