import type { CallToolRequestParams, ServerContext } from "@modelcontextprotocol/server";
import { type CallResult, errorResultOf, textBlock, withNotes } from "@toolshape/mcp/internal";
import type { CallOverrides } from "@toolshape/mcp/v2";
import { type ApprovalRequest, type CallRecord, ToolError } from "@toolshape/schema-ast";
import { messageOf, qualifiedName, waitAtMost } from "@toolshape/schema-ast/internal";
import { newId } from "@toolshape/store";
import type { Catalogue } from "../catalogue/catalogue.ts";
import { type Call, toolContextOf } from "../dialogue/call.ts";
import type { Settings } from "../settings.ts";
import { logRun } from "../telemetry.ts";
import { confirm } from "../tools/approval.ts";
import { describeDown, downServersNamedIn, offersScripts, retryNamed } from "../tools/down-servers.ts";
import type { OwnResult } from "../tools/own-tools.ts";
import { untilAborted } from "../wait.ts";
import { whatFitsOf } from "./message-size.ts";
import type { ServerParts } from "./parts.ts";

/** How long an exposed tool gets to heed an abort. */
const ABORTING_MS = 500;

/** The gateway's own tools and the exposed ones, as they are at the time of each request. */
export function serveTools({
  server,
  settings,
  catalogueFor,
  ownTools,
  deliveries,
  limitsSize,
  converse,
}: ServerParts): void {
  /** A name that is not listed may be that of a tool whose server is down. @throws ToolError if it stays down. */
  async function afterRetry(toolName: string, call: Call): Promise<Catalogue> {
    const { auth } = call;
    const [prefix = ""] = toolName.split("__");
    await retryNamed(settings, prefix, call);
    const [down] = downServersNamedIn(settings, prefix, auth);
    if (down) throw new ToolError(describeDown(down), { effect: "none" });
    return catalogueFor(auth);
  }

  async function callTool(params: CallToolRequestParams, context: ServerContext, call: Call): Promise<OwnResult> {
    const catalogue = await catalogueFor(call.auth);
    const own =
      offersScripts(catalogue, settings, call.auth) &&
      (await ownTools.call(params.name, params.arguments ?? {}, call, catalogue));
    if (own) return own;
    const { exposed } = catalogue.exposed.inputSchemaOf(params.name) ? catalogue : await afterRetry(params.name, call);
    // Questions are carried by `converse`, so the service never answers with one.
    const running = exposed.call(params, context, { server, ...exposedCall(settings, call) }) as Promise<CallResult>;
    const result = withNotes(await answerOf(running, call), call.notes.map(textBlock));
    const keep = async (): Promise<string | undefined> =>
      catalogue.needsScripts ? catalogue.sandbox.keep(result, { auth: call.auth, isExpendable: true }) : undefined;
    const sent = limitsSize ? await whatFitsOf(result, () => keep().catch(() => undefined)) : result;
    // A key of that name in another server's result is none of ours.
    return { ...sent, receipt: undefined };
  }

  server.registerCapabilities({ tools: { listChanged: true } });
  server.setRequestHandler("tools/list", async (_, context) => {
    const auth = context.http?.authInfo;
    const catalogue = await catalogueFor(auth);
    const own = offersScripts(catalogue, settings, auth) ? ownTools.list(catalogue, auth) : [];
    return { tools: [...own, ...catalogue.exposed.list(context).tools] };
  });
  server.setRequestHandler("tools/call", async ({ params }, context) => {
    const serving = converse(context, [params.name, params.arguments], (call) => callTool(params, context, call));
    const { receipt, ...result } = (await serving.catch(errorResultOf)) as OwnResult;
    if (receipt) deliveries.confirm(server, context, receipt);
    return result;
  });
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
  throw new ToolError(messageOf(signal.reason), { effect: "unknown" });
}
