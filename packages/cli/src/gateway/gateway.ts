import type { McpServer } from "@modelcontextprotocol/server";
import { createToolServer } from "@toolshape/mcp/v2";
import { createSandbox, type Sandbox } from "@toolshape/sandbox";
import type { Tool } from "@toolshape/schema-ast";
import type { Source } from "../source/source.ts";
import { diagnosticPrinter, printWarning } from "../terminal/messages.ts";
import { VERSION } from "../version.ts";
import { confirmThrough } from "./confirm.ts";
import { executeCodeTool } from "./execute-code.ts";
import { describeCatalogue, searchToolsTool } from "./search-tools.ts";
import { type Selection, selectTools } from "./selection.ts";

export interface GatewayOptions extends Selection {
  timeout?: number;
  memory?: number;
  typeCheck: boolean;
}

export interface Gateway {
  /** One server for a connection or a request. `canAsk`: the transport carries a question to the user in mid-call. */
  createServer(transport: { canAsk: boolean }): McpServer;
  toolCount(): number;
}

interface Catalogue {
  from: Tool[];
  size: number;
  description: string;
  sandbox: Sandbox;
}

/** Puts a source's tools behind two. */
export function createGateway(source: Source, options: GatewayOptions): Gateway {
  const { timeout, memory: memoryLimitMb, typeCheck, readOnly = false } = options;
  let catalogue: Catalogue | undefined;

  // A run in flight keeps the sandbox that it started in when a server's list changes.
  function current(): Catalogue {
    if (catalogue?.from === source.tools) return catalogue;
    const { tools, unmatched } = selectTools(source.tools, options);
    if (!catalogue) for (const flag of unmatched) printWarning(`${flag} matches no tool.`);
    const sandbox = createSandbox(tools, { timeout, memoryLimitMb, typeCheck, onDiagnostic: diagnosticPrinter(tools) });
    catalogue = { from: source.tools, size: tools.length, description: describeCatalogue(tools), sandbox };
    return catalogue;
  }
  const sandbox = (): Sandbox => current().sandbox;

  return {
    toolCount: () => current().size,
    createServer({ canAsk }) {
      const confirm = confirmThrough(() => server.server, canAsk);
      const tools = [searchToolsTool(sandbox, current().description), executeCodeTool(sandbox, { readOnly, confirm })];
      const server: McpServer = createToolServer(tools, { name: "toolshape", version: VERSION });
      return server;
    },
  };
}
