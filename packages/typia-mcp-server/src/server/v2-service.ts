import {
  type CallToolRequestParams,
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ElicitRequestParams,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ListToolsResult,
  PROTOCOL_VERSION_META_KEY,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { type Answer, type Question, type Tool, type ToolContext, ToolError } from "@toolshape/schema-ast";
import type { ElicitationCapability } from "@toolshape/schema-ast/internal";
import type { Client } from "./clients.ts";
import { ANSWER_TIMEOUT_MS, askWith, withElicitationId } from "./questions.ts";
import { type CallResult, errorResult } from "./results.ts";
import type { Call, ServiceOptions } from "./served-tool.ts";
import { progressFor, ToolService } from "./tool-service.ts";
import { type Round, type RoundOutcome, resumeCall, startAskingCall } from "./waiting-calls.ts";

export interface CallOverrides extends Pick<Call, "onApproval" | "onCall"> {
  /** The server that got the request. Before MCP 2026-07-28, only it knows who the client is and what it can do. */
  server?: Server;
  /** Replaces parts of the tool's context. With the key `ask`, questions are yours to carry. */
  context?: ToolContext;
}

/** The handlers of `tools/list` and `tools/call`, for a server of your own. One service can serve many requests. */
export interface McpToolService {
  list(request: ServerContext): ListToolsResult;
  call(
    params: CallToolRequestParams,
    request: ServerContext,
    overrides?: CallOverrides,
  ): Promise<CallToolResult | InputRequiredResult>;
  inputSchemaOf(name: string): Record<string, unknown> | undefined;
}

/** The SDK's own type names none of the keys. */
interface Envelope {
  [PROTOCOL_VERSION_META_KEY]?: string;
  [CLIENT_INFO_META_KEY]?: { name: string };
  [CLIENT_CAPABILITIES_META_KEY]?: { elicitation?: ElicitationCapability };
}

const QUESTION_KEY = "question";

export function createToolService(
  tools: readonly Tool[],
  options: Omit<ServiceOptions, "trustsResults" | "refusesItemsList"> = {},
): McpToolService {
  const service = new ToolService(tools, { ...options, refusesItemsList: true });
  return {
    list: (request) => service.list(clientOf(request).roots) as ListToolsResult,
    inputSchemaOf: (name) => service.inputSchemaOf(name),
    async call(params, request, { server, context, ...hooks } = {}) {
      const { id, signal, notify, envelope, elicitInput } = request.mcpReq;
      const auth = request.http?.authInfo;
      const progress = progressFor(params, notify);
      const run = (own: ToolContext): Promise<CallResult> =>
        service.call(params, {
          ...hooks,
          id: String(id),
          client: clientOf(request, server),
          context: { signal, auth, progress, ...own, ...context },
        });
      if (context && "ask" in context) return run({});
      if (!envelope) {
        const send = (question: Question): Promise<Answer> =>
          elicitInput(withElicitationId(question) as ElicitRequestParams, {
            signal,
            relatedRequestId: id,
            timeout: ANSWER_TIMEOUT_MS,
          });
        return run({ ask: askWith(server?.getClientCapabilities()?.elicitation, send) });
      }

      const capability = (envelope as Envelope)[CLIENT_CAPABILITIES_META_KEY]?.elicitation;
      const round: Round = { params, auth, signal, progress };
      const state = request.mcpReq.requestState();
      if (typeof state === "string") return resultOf(await resumeCall(state, round, answerIn(request)));
      if (!capability) return run({});
      return resultOf(await startAskingCall(round, (own) => run({ ...own, ask: askWith(capability, own.ask) })));
    },
  };
}

/** Only a request of MCP 2026-07-28 or later comes in an envelope. */
function clientOf({ mcpReq: { envelope } }: ServerContext, server?: Server): Client {
  if (envelope) {
    const { [CLIENT_INFO_META_KEY]: info, [PROTOCOL_VERSION_META_KEY]: protocolVersion } = envelope as Envelope;
    return { name: info?.name, protocolVersion, roots: "any" };
  }
  const name = server?.getClientVersion()?.name;
  return { name, protocolVersion: server?.getNegotiatedProtocolVersion(), roots: "object" };
}

function answerIn({ mcpReq }: ServerContext): Answer {
  const response = inputResponse(mcpReq.inputResponses, QUESTION_KEY);
  if (response.kind !== "elicit") return { action: "cancel" };
  return { action: response.action, ...(response.content && { content: response.content }) };
}

function resultOf(outcome: RoundOutcome | undefined): CallResult | InputRequiredResult {
  if (!outcome) {
    const error = "The call that asked this question is not waiting here: it has ended, or ran in another process.";
    return errorResult({ error, thrown: new ToolError(error, { effect: "unknown" }) }, true);
  }
  if ("result" in outcome) return outcome.result;
  const { elicitationId: _, ...params } = outcome.question as Question & { elicitationId?: string };
  const inputRequests = {
    [QUESTION_KEY]: { method: "elicitation/create" as const, params: params as ElicitRequestParams },
  };
  return inputRequired({ inputRequests, requestState: outcome.state });
}
