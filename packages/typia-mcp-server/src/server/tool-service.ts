import type { Tool, ToolContext, ToolProgress } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";
import { byServedName } from "../names.ts";
import { adapted } from "./adapted.ts";
import type { ResultRoots } from "./output-schema.ts";
import type { CallResult } from "./results.ts";
import type { ObjectSchema } from "./schemas.ts";
import { type Call, type ListedTool, ServedTool, type ServiceOptions } from "./served-tool.ts";

const INVALID_PARAMS = -32602;

type ProgressToken = string | number;

export interface CallParams {
  name: string;
  arguments?: unknown;
  _meta?: { progressToken?: ProgressToken };
}

type Notify = (notification: {
  method: "notifications/progress";
  params: Pick<ToolProgress, keyof ToolProgress> & { progressToken: ProgressToken };
}) => Promise<void>;

/** `tools/list` and `tools/call`, for either SDK. */
export class ToolService {
  private readonly tools = new Map<string, ServedTool>();

  constructor(tools: readonly Tool[], options: ServiceOptions) {
    const named = byServedName(tools, options.earlierTools);
    for (const [name, tool] of options.target ? adapted(named, options.target, options) : named) {
      try {
        this.tools.set(name, new ServedTool(name, tool, options));
      } catch (error) {
        const message = `"${name}" is not served, since MCP cannot list its parameters. ${messageOf(error)}`;
        options.onDiagnostic?.({ severity: "error", code: "tool_skipped", path: `${name}.inputSchema`, message });
      }
    }
  }

  list(roots: ResultRoots): { tools: ListedTool[] } {
    return { tools: Array.from(this.tools.values(), (tool) => tool.describe(roots)) };
  }

  inputSchemaOf(name: string): ObjectSchema | undefined {
    return this.tools.get(name)?.inputSchema;
  }

  call(params: CallParams, call: Omit<Call, "args">): Promise<CallResult> {
    const tool = this.tools.get(params.name);
    // Both SDKs send an error's `code`. The first one's McpError would reach the client with its prefix doubled.
    if (!tool) throw Object.assign(new Error(`Unknown tool: ${params.name}`), { code: INVALID_PARAMS });
    return tool.call({ ...call, args: params.arguments ?? {} });
  }
}

/** A tool's way to report progress, if the request asked for it. */
export function progressFor({ _meta }: CallParams, notify: Notify): ToolContext["progress"] {
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return undefined;
  return (update) => {
    // A caller that has gone away is no reason to fail the tool, or the process.
    notify({ method: "notifications/progress", params: { ...update, progressToken } }).catch(() => {});
  };
}
