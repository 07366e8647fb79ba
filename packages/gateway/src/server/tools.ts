import type { CallToolRequestParams, CallToolResult, ServerContext } from "@modelcontextprotocol/server";
import { type CallOverrides, createToolService, type McpToolService } from "@toolshape/mcp/v2";
import { type ApprovalRequest, type CallRecord, type Tool, type ToolAuth, ToolError } from "@toolshape/schema-ast";
import { EFFECT_META_KEY, messageOf, qualifiedName } from "@toolshape/schema-ast/internal";
import { newId } from "@toolshape/store";
import { type Catalogue, OWN_TOOL_NAMES } from "../catalogue/catalogue.ts";
import { type Call, toolContextOf } from "../dialogue/call.ts";
import type { Settings } from "../settings.ts";
import { logRun } from "../telemetry.ts";
import { confirm } from "../tools/approval.ts";
import { describeDown, downServersNamedIn, offersScripts, retryNamed } from "../tools/down-servers.ts";
import { describeExecuteCode, executeCode } from "../tools/execute-code.ts";
import { searchToolsTool } from "../tools/search-tools.ts";
import { untilAborted, waitAtMost } from "../wait.ts";
import type { ServerParts } from "./parts.ts";

/** How long an exposed tool gets to heed an abort. */
const ABORTING_MS = 500;

/** `search_tools`, `execute_code` and the exposed tools, as they are at the time of each request. */
export function serveTools({ server, settings, catalogueFor, converse }: ServerParts): void {
  /** The two tools are made for one request, since a script needs more of its call than a tool's context holds. */
  function ownTools(catalogue: Catalogue, auth: ToolAuth | undefined, call?: Call): McpToolService {
    const execute: Tool["execute"] = call ? executeCode(settings, catalogueFor, call) : () => {};
    return createToolService(
      [searchToolsTool(catalogue, settings, auth), { ...describeExecuteCode(settings), execute }],
      { target: settings.target },
    );
  }

  /** A name that is not listed may be that of a tool whose server is down. @throws ToolError if it stays down. */
  async function afterRetry(toolName: string, { auth, signal }: Call): Promise<Catalogue> {
    const [prefix = ""] = toolName.split("__");
    await retryNamed(settings, prefix, signal);
    const [down] = downServersNamedIn(settings, prefix);
    if (down) throw new ToolError(describeDown(down), { effect: "none" });
    return catalogueFor(auth);
  }

  async function callTool(params: CallToolRequestParams, context: ServerContext, call: Call): Promise<CallToolResult> {
    const catalogue = await catalogueFor(call.auth);
    const isOwn = OWN_TOOL_NAMES.includes(params.name) && offersScripts(catalogue, settings);
    const { exposed } =
      isOwn || catalogue.exposed.inputSchemaOf(params.name) ? catalogue : await afterRetry(params.name, call);
    const result = isOwn
      ? await ownTools(catalogue, call.auth, call).call(params, context, { server, context: toolContextOf(call) })
      : await answerOf(exposed.call(params, context, { server, ...exposedCall(settings, call) }), call);
    // Questions are carried by `converse`, so the service never answers with one.
    return result as CallToolResult;
  }

  server.registerCapabilities({ tools: { listChanged: true } });
  server.setRequestHandler("tools/list", async (_, context) => {
    const auth = context.http?.authInfo;
    const catalogue = await catalogueFor(auth);
    const services = offersScripts(catalogue, settings)
      ? [ownTools(catalogue, auth), catalogue.exposed]
      : [catalogue.exposed];
    return { tools: services.flatMap((service) => service.list(context).tools) };
  });
  server.setRequestHandler("tools/call", ({ params }, context) =>
    converse(context, [params.name, params.arguments], (call) => callTool(params, context, call)).catch(asErrorResult),
  );
}

/** The call of an exposed tool is logged as a run of its own. */
function exposedCall(settings: Settings, call: Call): CallOverrides {
  const runId = newId();
  return {
    context: { ...toolContextOf(call), runId },
    onApproval: (request: ApprovalRequest) => confirm(request, call, settings),
    onCall({ id, name, namespace, args, status, durationMs, error }: CallRecord) {
      const toolCall = {
        id,
        name,
        namespace,
        args,
        status,
        durationMs,
        error,
        spelling: qualifiedName({ name, namespace }),
      };
      const outcome = status === "completed" ? "success" : status;
      logRun(settings, { runId, outcome, durationMs, toolCalls: [toolCall], auth: call.auth });
    },
  };
}

/** A tool that ignores its abort must not leave the client without an answer. @throws ToolError */
async function answerOf<Result>(running: Promise<Result>, { signal }: Call): Promise<Result> {
  const result = (await Promise.race([running, untilAborted(signal)])) ?? (await waitAtMost(ABORTING_MS, running));
  if (result) return result;
  const message = `${messageOf(signal.reason)} The call was sent, and may have taken effect. Check before you repeat it.`;
  throw new ToolError(message, { effect: "unknown" });
}

/** A model reads a tool's result, but many clients show it nothing of a protocol error. */
function asErrorResult(error: unknown): CallToolResult {
  if (!ToolError.isInstance(error)) throw error;
  return {
    content: [{ type: "text", text: error.message }],
    isError: true,
    _meta: { [EFFECT_META_KEY]: error.effect },
  };
}
