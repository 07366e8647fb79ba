import type { Tool, ToolAuth, ToolContext, ToolProgress } from "@toolshape/schema-ast";
import { messageOf } from "../errors.ts";
import { byServedName } from "../names.ts";
import type { CallResult } from "./results.ts";
import { type ListedTool, type ResultRoots, ServedTool, type ServiceOptions } from "./served-tool.ts";

const INVALID_PARAMS = -32602;

type ProgressToken = string | number;

interface CallParams {
  name: string;
  arguments?: unknown;
  _meta?: { progressToken?: ProgressToken };
}

/** What an SDK knows of one request. */
interface Caller {
  signal: AbortSignal;
  auth: ToolAuth | undefined;
  notify(notification: {
    method: "notifications/progress";
    params: Pick<ToolProgress, keyof ToolProgress> & { progressToken: ProgressToken };
  }): Promise<void>;
}

/** `tools/list` and `tools/call`, for either SDK. */
export class ToolService {
  readonly info: { name: string; version: string };
  readonly instructions: string | undefined;
  private readonly tools = new Map<string, ServedTool>();

  constructor(tools: readonly Tool[], options: ServiceOptions) {
    this.info = { name: options.name, version: options.version ?? "1.0.0" };
    this.instructions = options.instructions?.trim() || undefined;
    for (const [name, tool] of byServedName(tools)) {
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

  call(params: CallParams, caller: Caller, roots: ResultRoots): Promise<CallResult> {
    const tool = this.tools.get(params.name);
    // Both SDKs send an error's `code`. The first one's McpError would reach the client with its prefix doubled.
    if (!tool) throw Object.assign(new Error(`Unknown tool: ${params.name}`), { code: INVALID_PARAMS });
    return tool.call(params.arguments ?? {}, contextOf(caller, params._meta?.progressToken), roots);
  }
}

function contextOf({ signal, auth, notify }: Caller, progressToken: ProgressToken | undefined): ToolContext {
  if (progressToken === undefined) return { signal, auth };
  const progress = (update: ToolProgress): void => {
    // A caller that has gone away is no reason to fail the tool, or the process.
    notify({ method: "notifications/progress", params: { ...update, progressToken } }).catch(() => {});
  };
  return { signal, auth, progress };
}
