import { type Client, ProtocolErrorCode, UnauthorizedError } from "@modelcontextprotocol/client";
import { type ToolContext, ToolError } from "@toolshape/schema-ast";
import { type KeepTurn, maskError, maskFailure, maskSecrets, unlessAborted } from "@toolshape/schema-ast/internal";
import { Call, type ListRoots } from "../calls/call.ts";
import { type CallWording, callError, callLabel, cancelledError } from "../calls/call-error.ts";
import { callTool, type ListedTool, usesParamHeaders } from "../calls/call-tool.ts";
import { CallQueue } from "../calls/queue.ts";
import type { Result } from "../calls/request.ts";
import type { McpServerConfig } from "../config/server-config.ts";
import { describeFailure, describeStderr } from "../describe-failure.ts";
import { httpStatusOf, rpcErrorOf, wasNotProcessed } from "../failure.ts";
import { isReadOnly } from "../tools.ts";
import { StartError } from "./open-session.ts";
import type { Read } from "./resources.ts";
import type { Upstream } from "./upstream.ts";

const HEADER_MISMATCH = -32_020;
/** The protocol has no code of its own for this. These are the words of the SDKs for TypeScript, Python and Go. */
const UNKNOWN_TOOL = /unknown tool|\btool (\S+ )?not found/i;

/** It leaves out the question, which may be another user's. */
const MISSED_QUESTION =
  "The server asked a question that may have been meant for another run, so it was declined. Try the call again later.";

/** A server as it is now. Each may change while a call waits for its turn. */
export interface CallTarget {
  readonly label: string;
  readonly config: McpServerConfig;
  readonly upstream: Upstream;
  readonly isClosed: boolean;
  readonly listRoots: ListRoots | undefined;
  /** The tool's entry in the latest list, if it is there. */
  findTool(name: string): ListedTool | undefined;
  /** Tells the operator of a problem, which is worded to follow the label. */
  report(code: string, problem: string): void;
}

type Work<T> = (call: Call, client: Client) => Promise<T>;

interface Sending {
  mayResend?: boolean;
  /** `false` for a request that no question of the server can belong to. */
  mayAsk?: boolean;
  /** Set for a write. */
  keepTurn?: KeepTurn;
}

/** Takes the calls for one server through its queue to a live session. */
export class ServerCalls {
  private readonly target: CallTarget;
  private readonly queue = new CallQueue();

  constructor(target: CallTarget) {
    this.target = target;
  }

  /** A list need not wait for a long write, unless a run asks for it, which may have made that write. */
  readonly read: Read = (method, context, work) => {
    const what = `the request ${method}`;
    if (!method.endsWith("/list") || context.runId !== undefined) return this.inTurn(what, true, context, work);
    return this.send({ server: this.target.label, call: what }, context, work, { mayAsk: false });
  };

  /** @param assertAllowed throws if the tool may not be called by the time of its turn. */
  callTool(tool: ListedTool, args: unknown, context: ToolContext, assertAllowed: () => void): Promise<Result> {
    const { target } = this;
    const send: Work<Result> = async (call, client) => {
      assertAllowed();
      return callTool(call, client, target.findTool(tool.name) ?? tool, args);
    };
    const relist = (call: Call): Promise<void> => unlessAborted(target.upstream.relist(), call.signal).catch(() => {});

    return this.inTurn(callLabel(tool.name), isReadOnly(tool), context, async (call, client) => {
      try {
        const result = await send(call, client);
        if (result.isError && UNKNOWN_TOOL.test(firstText(result))) await relist(call);
        return result.isError ? maskFailure(result) : result;
      } catch (error) {
        const { code, message = "" } = rpcErrorOf(error) ?? {};
        // Headers are checked before a request is processed. With another status, the code is a tool's own.
        const isMismatch = code === HEADER_MISMATCH && httpStatusOf(error) === 400 && usesParamHeaders(client);
        const isOutdated = isMismatch || code === ProtocolErrorCode.MethodNotFound || UNKNOWN_TOOL.test(message);
        if (isOutdated) await relist(call);
        if (isMismatch && !call.hasArrived) return send(call, client);
        throw error;
      }
    });
  }

  private async inTurn<T>(what: string, isReadOnly: boolean, context: ToolContext, work: Work<T>): Promise<T> {
    const { label, config } = this.target;
    const wording = { server: label, call: what };
    const rules = { isRemote: "url" in config, concurrency: config.concurrency };
    let mustRepeat = false;
    const watched: Work<T> = (call, client) =>
      work(call, client).finally(() => {
        if (call.mayHaveMissedQuestion && isReadOnly && !call.signal.aborted) mustRepeat = true;
        else if (call.mayHaveMissedQuestion) call.note(MISSED_QUESTION);
      });
    const outcome = this.queue.run({ isReadOnly, context, wording }, rules, (keep) =>
      this.send(wording, context, watched, { keepTurn: isReadOnly ? undefined : keep }),
    );
    await outcome.catch(() => {});
    // A read does no harm twice. With the server to itself, any question is its own.
    return mustRepeat ? this.inTurn(what, false, context, work) : outcome;
  }

  private async send<T>(wording: CallWording, context: ToolContext, work: Work<T>, sending: Sending = {}): Promise<T> {
    const { mayResend = true, mayAsk = true, keepTurn } = sending;
    const { target } = this;
    const { upstream, config } = target;
    const session =
      upstream.readySession() ??
      (await unlessAborted(upstream.session(), context.signal).catch((error: StartError) => error));
    if (context.signal?.aborted) throw cancelledError(wording, context.signal);
    if (target.isClosed) throw new ToolError(`${target.label} has been closed.`, { effect: "none" });
    // The configuration has changed meanwhile.
    if (upstream !== target.upstream) return this.send(wording, context, work, sending);
    if (session instanceof StartError) {
      throw new ToolError(`${target.label} could not be started again: ${session.message}${session.stderr}`, {
        effect: "none",
      });
    }

    const call = new Call(context, config.callTimeout, target.listRoots);
    try {
      const result = await session.use((client) => work(call, client), mayAsk ? call : undefined, keepTurn);
      // A token of our own sign-in is nobody's data, so not even a script gets it.
      return "url" in config ? maskSecrets(result, "access_token") : result;
    } catch (error) {
      if (mayResend && wasNotProcessed(error) && !call.hasArrived)
        return this.send(wording, context, work, { ...sending, mayResend: false });
      const { transport } = session;
      const reason = (failure: unknown): string => describeFailure(failure, config, transport);
      if (error instanceof UnauthorizedError) target.report("sign_in_required", `refused a call: ${reason(error)}`);
      const thrown = callError(error, call, wording, (failure) => {
        if (target.isClosed) return "it has been closed.";
        const stderr = describeStderr(transport);
        if (!session.isShared) return reason(failure) + stderr;
        // It may quote another caller's arguments.
        if (stderr && !session.isUsable) target.report("server_failed", `has ended: ${reason(failure)}${stderr}`);
        return reason(failure);
      });
      throw context.signal?.aborted ? thrown : maskError(thrown);
    } finally {
      call.end();
    }
  }
}

function firstText({ content }: Result): string {
  const text = Array.isArray(content) ? content[0]?.text : undefined;
  return typeof text === "string" ? text.slice(0, 1000) : "";
}
