import type { Tool, ToolContext, ToolProgress } from "@toolshape/schema-ast";
import { Slots } from "../slots.ts";
import type { RunErrorCode, RunOptions, ToolCall, ToolCallEvent, ToolCallStatus, ToolName } from "../types.ts";
import { messageOf } from "../wire/message-of.ts";
import type { Call } from "../wire/protocol.ts";
import type { CheckingRun } from "./argument-checks.ts";
import { notify } from "./notify.ts";
import { Pacer } from "./pacer.ts";
import type { Replies } from "./replies.ts";
import type { Toolbox } from "./toolbox.ts";

/** What calls need of the run that they belong to. */
export interface CallingRun extends CheckingRun {
  /** Waits with the clock stopped and the run's place in the pool given up. */
  suspendFor<Value>(wait: (signal: AbortSignal) => Promise<Value>): Promise<Value>;
  /** No call is open any more. */
  onCallsDone(): void;
}

interface OpenCall {
  id: number;
  tool: Tool;
  spelling: string;
  record: ToolCall;
  /** Set while the tool executes. */
  execution?: { began: number; controller: AbortController };
}

/** The calls of one run. Each is validated, then approved, then executed, and none is retried. */
export class ToolCalls {
  readonly records: ToolCall[] = [];
  private readonly open = new Set<OpenCall>();
  private readonly pacer = new Pacer();
  private readonly slots: Slots;
  private readonly toolbox: Toolbox;
  private readonly options: RunOptions;
  private readonly run: CallingRun;
  private readonly replies: Replies;

  constructor(toolbox: Toolbox, options: RunOptions, run: CallingRun, replies: Replies) {
    this.toolbox = toolbox;
    this.options = options;
    this.run = run;
    this.replies = replies;
    this.slots = new Slots(toolbox.limits.maxConcurrentCalls);
  }

  get isIdle(): boolean {
    return this.open.size === 0;
  }

  start([id, index, args]: Call): void {
    const tool = this.toolbox.tools[index] as Tool;
    const record: ToolCall = { ...nameOf(tool), args, status: "skipped", durationMs: 0 };
    const call = { id, tool, spelling: this.toolbox.catalog.spellings[index] as string, record };
    this.records.push(record);
    this.open.add(call);
    this.pacer.take(() => void this.perform(call));
  }

  /** Ends every open call, and aborts those that execute. */
  cutOff(reason: Error): void {
    for (const call of this.open) {
      call.execution?.controller.abort(reason);
      this.close(call, call.execution ? "aborted" : "skipped", { error: reason.message });
    }
  }

  // The run can be cut off during any wait, so each is followed by a look at whether the call is still open.
  private async perform(call: OpenCall): Promise<void> {
    if (!this.open.has(call)) return;
    const { tool, record, spelling } = call;
    try {
      const checked = await this.toolbox.checks.check(tool, record.args, this.run);
      if (!this.open.has(call)) return;
      if (!checked.success) throw checked.feedback;
      record.args = checked.data;
    } catch (error) {
      return this.refuse(
        call,
        "invalid",
        "invalid_arguments",
        `Invalid arguments for ${spelling}:\n${messageOf(error)}`,
      );
    }

    const refusal = tool.needsApproval && (await this.seekApproval(call));
    if (refusal) return this.refuse(call, "denied", "approval_denied", `${spelling} was not run: ${refusal}`);

    const queued = this.slots.take();
    if (queued) await queued;
    this.pacer.take(async () => {
      if (this.open.has(call)) await this.execute(call);
      this.slots.give();
    });
  }

  /** Gives the reason if the call may not run. */
  private async seekApproval(call: OpenCall): Promise<string | undefined> {
    const { tool, record } = call;
    const onApproval = this.options.onApproval ?? this.toolbox.options.onApproval;
    try {
      if (typeof tool.needsApproval === "function" && !(await tool.needsApproval(record.args))) return undefined;
      if (!onApproval || !this.open.has(call)) return "it needs approval, and there is nobody to ask.";
      const request = { ...nameOf(tool), args: record.args };
      const verdict = await this.run.suspendFor(async (signal) => onApproval(request, { signal }));
      return verdict === true ? undefined : "approval was denied.";
    } catch (error) {
      return `asking for approval failed: ${messageOf(error)}`;
    }
  }

  private async execute(call: OpenCall): Promise<void> {
    const controller = new AbortController();
    call.execution = { began: performance.now(), controller };
    let result: unknown;
    try {
      result = await call.tool.execute(call.record.args, this.contextFor(call, controller));
    } catch (error) {
      return this.refuse(call, "failed", "tool_error", messageOf(error));
    }
    this.close(call, "completed", { result });
    await this.replies.resolve(call.id, result, call.spelling);
  }

  private contextFor(call: OpenCall, controller: AbortController): ToolContext {
    const { auth, onProgress } = this.options;
    const progress = (update: ToolProgress): void => {
      if (this.open.has(call)) notify(onProgress, { ...update, ...nameOf(call.tool) });
    };
    return {
      // Making a signal costs as much as the rest of a call, and most tools never read it.
      get signal(): AbortSignal {
        return controller.signal;
      },
      auth,
      progress: onProgress && progress,
    };
  }

  private refuse(call: OpenCall, status: ToolCallStatus, code: RunErrorCode, message: string): void {
    this.replies.reject(call.id, code, message);
    this.close(call, status, { error: message });
  }

  private close(call: OpenCall, status: ToolCallStatus, outcome: Pick<ToolCallEvent, "result" | "error">): void {
    if (!this.open.delete(call)) return;
    const { record, execution } = call;
    record.status = status;
    if (execution) record.durationMs = performance.now() - execution.began;
    for (const handler of [this.toolbox.options.onToolCall, this.options.onToolCall]) {
      if (handler) notify(handler, { ...record, ...outcome });
    }
    if (this.isIdle) this.run.onCallsDone();
  }
}

function nameOf({ name, namespace }: Tool): ToolName {
  return namespace ? { name, namespace } : { name };
}
