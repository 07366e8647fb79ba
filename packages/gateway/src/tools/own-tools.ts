// The gateway's own tools give MCP's results themselves, so they need no tool service.

import type { CallToolResult, Tool as ListedTool } from "@modelcontextprotocol/server";
import { textBlock } from "@toolshape/mcp/internal";
import { callTool, type Tool, type ToolAuth, type ToolContext } from "@toolshape/schema-ast";
import { newCallRecord } from "@toolshape/schema-ast/internal";
import { adaptTools } from "@toolshape/validator";
import { createArgumentChecker } from "@toolshape/validator/arguments";
import type { Catalogue } from "../catalogue/catalogue.ts";
import type { Call } from "../dialogue/call.ts";
import type { Receipt } from "../runs/deliveries.ts";
import type { Settings } from "../settings.ts";

export type OwnResult = CallToolResult & { receipt?: Receipt };

export interface OwnTool<Args = never> extends Pick<Tool, "name" | "description" | "parameters" | "annotations"> {
  /** The end of the description, where that depends on the caller's tools. */
  describe?(catalogue: Catalogue, auth: ToolAuth | undefined): string;
  serve(args: Args, call: Call, catalogue: Catalogue): Promise<OwnResult>;
}

interface OwnContext extends ToolContext {
  call: Call;
  catalogue: Catalogue;
}

export class OwnTools {
  private readonly tools = new Map<
    string,
    { own: OwnTool; tool: Tool; check: ReturnType<typeof createArgumentChecker> }
  >();

  constructor(owns: OwnTool[], { target }: Settings) {
    for (const own of owns) {
      const { name, description, parameters } = own;
      const execute = (args: never, { call, catalogue }: OwnContext) => own.serve(args, call, catalogue);
      const plain = { name, description, parameters, execute } as Tool;
      const [tool = plain] = target ? adaptTools([plain], { target }) : [];
      this.tools.set(name, { own, tool, check: createArgumentChecker(tool.parameters) });
    }
  }

  list(catalogue: Catalogue, auth: ToolAuth | undefined): ListedTool[] {
    return Array.from(this.tools.values(), ({ own, tool }) => ({
      name: own.name,
      description: `${tool.description}${own.describe?.(catalogue, auth) ?? ""}`,
      inputSchema: tool.parameters as ListedTool["inputSchema"],
      annotations: own.annotations,
    }));
  }

  /** `undefined` if there is no such tool. */
  async call(name: string, args: unknown, call: Call, catalogue: Catalogue): Promise<OwnResult | undefined> {
    const { tool, check } = this.tools.get(name) ?? {};
    if (!tool || !check) return undefined;
    const record = newCallRecord(name, tool, args);
    const context: OwnContext = { call, catalogue };
    await callTool(tool, record, { context, check, copiesArguments: false });
    if (record.status === "completed") return record.result as OwnResult;
    if (record.status === "invalid") return { content: [textBlock(`${record.error}`)], isError: true };
    throw record.thrown;
  }
}
