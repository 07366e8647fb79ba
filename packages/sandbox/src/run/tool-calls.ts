import { setImmediate as nextTurn } from "node:timers/promises";
import type { Learner } from "@toolshape/catalog";
import type { ApprovalRequest } from "@toolshape/schema-ast";
import type { WaitingEntry } from "../record/journal.ts";
import type { Call } from "../runtime/wire/protocol.ts";
import { Admission } from "./admission.ts";
import { hasLongArguments } from "./argument-checks.ts";
import type { CallLog } from "./call-log.ts";
import { OpenCall, type SharedSteps } from "./open-call.ts";
import type { Replies } from "./replies.ts";
import type { RunServices } from "./run-services.ts";
import type { Toolbox } from "./toolbox.ts";

const CHANGED_ARGUMENTS = "its arguments are no longer those that were approved, so nothing further was called.";

interface Parts {
  toolbox: Toolbox;
  run: RunServices;
  replies: Replies;
  log: CallLog;
  learner: Learner | undefined;
  isPausable: boolean;
}

/** The tool calls of one run. Each takes the one path of `callTool`; this orders them, and answers the script. */
export class ToolCalls {
  private readonly parts: Parts;
  private readonly admission: Admission;
  private readonly steps: SharedSteps;
  private readonly open = new Set<OpenCall>();
  /** The open calls that wait for the run to pause. */
  private readonly waiting = new Set<OpenCall>();
  private cutOffReason: Error | undefined;

  constructor(parts: Parts) {
    this.parts = parts;
    this.admission = new Admission(parts.toolbox.limits.maxConcurrentCalls);
    const canApprove = parts.run.options.onApproval || parts.isPausable;
    this.steps = {
      approve: canApprove ? (call, request) => this.approve(call, request) : undefined,
      admit: (call) => this.admit(call),
    };
  }

  get isBlocked(): boolean {
    return this.waiting.size > 0 && this.waiting.size === this.open.size;
  }

  /** Whether some tool has been executing since before this time. */
  hasCallSince(time: number): boolean {
    for (const { began } of this.open) if (began !== undefined && began < time) return true;
    return false;
  }

  /** @param frameLength is that of the frame which the call came in. */
  start(sent: Call, frameLength: number): void {
    this.begin(this.openCall(sent, frameLength));
  }

  /** Goes on with a call that waited during a pause. A refusal is the reason to deny it. */
  resume({ call: sent, shown }: WaitingEntry, refusal: string | undefined): void {
    const call = this.openCall(JSON.parse(sent), sent.length);
    if (refusal === undefined) {
      call.approved = shown;
      this.begin(call);
    } else {
      Object.assign(call.record, { args: JSON.parse(shown), status: "denied", error: refusal });
      void this.finish(call);
    }
  }

  /** Enters the waiting calls into the log as not sent, and gives them for the journal. */
  suspend(): WaitingEntry[] {
    const inOrder = [...this.open];
    this.open.clear();
    return inOrder.map((call) => {
      const { record, sent } = call;
      this.parts.log.write({ ...record, error: "It waits for approval." }, call);
      return { id: record.id, call: sent as string, shown: JSON.stringify(record.args) };
    });
  }

  /** Aborts the calls that execute, and ends every open one. */
  async cutOff(reason: Error): Promise<void> {
    this.cutOffReason = reason;
    const executing = [...this.open].filter((call) => call.began !== undefined && !call.isClosed);
    for (const call of executing) call.abort(reason);
    // A tool whose call still stood in a queue of its own now says that it was never sent.
    if (executing.length > 0) await nextTurn();
    for (const call of this.open) {
      if (call.isClosed) continue;
      call.isClosed = true;
      const durationMs = call.began === undefined ? 0 : performance.now() - call.began;
      this.parts.log.close({ ...call.record, durationMs, error: reason.message }, call);
    }
  }

  private openCall(sent: Call, frameLength: number): OpenCall {
    const { toolbox, run, log, isPausable } = this.parts;
    const [wireId, ref, args] = sent;
    const { tool, spelling } = toolbox.refs.resolve(ref);
    const id = `${run.id}-${wireId + 1}`;
    const isLong = hasLongArguments(args, frameLength);
    const call = new OpenCall(sent, run, {
      id,
      tool,
      spelling,
      isLong,
      row: log.reserve(id),
      place: this.admission.queue(),
    });
    if (isPausable && tool.needsApproval) call.sent = JSON.stringify(sent);
    this.open.add(call);
    return call;
  }

  private begin(call: OpenCall): void {
    this.admission.pacer.take(() => {
      if (!this.cutOffReason) void call.perform(this.steps).then(() => this.finish(call));
    });
  }

  private async approve(call: OpenCall, request: ApprovalRequest): Promise<boolean> {
    if (call.approved !== undefined) return true;
    const { run, log } = this.parts;
    // `admit` refuses such a call whatever the answer, so nobody is asked.
    if (log.unknown.refusalOfRepeat(call.tool, call.record)) return true;
    const { onApproval, pause } = run.options;
    this.admission.leave(call.place);
    if (this.cutOffReason) return undecided();
    if (onApproval) {
      const verdict = await run
        .waitForUser(async (signal) => onApproval(request, { signal }))
        .catch((error) => {
          if (!this.cutOffReason) throw error;
        });
      return this.cutOffReason ? undecided() : verdict === true;
    }
    if (!pause) return false;
    this.waiting.add(call);
    if (this.isBlocked) run.onBlocked();
    // The call goes on in the run that resumes this one.
    return undecided();
  }

  private admit(call: OpenCall): Promise<void> {
    const { run, log } = this.parts;
    if (call.approved !== undefined && call.approved !== JSON.stringify(call.record.args)) {
      run.cutOff({ code: "diverged", message: `${call.spelling} was not run: ${CHANGED_ARGUMENTS}` });
    }
    return new Promise((proceed, refuse) => {
      this.admission.admit(call.place, () => {
        const refusal = this.cutOffReason ?? log.unknown.refusalOfRepeat(call.tool, call.record);
        if (refusal) {
          this.admission.release();
          return refuse(refusal);
        }
        call.began = performance.now();
        run.onExecuting(true);
        proceed();
      });
    });
  }

  private async finish(call: OpenCall): Promise<void> {
    if (call.isClosed) return;
    call.isClosed = true;
    const { run, replies, log, learner } = this.parts;
    const { wireId, tool, spelling, record } = call;
    const { id, args, status, result, attached } = record;
    log.close(record, call);
    if (status !== "completed" || !call.isFull) log.notes.addFrom(spelling, record);

    if (status !== "completed") replies.reject(wireId, ...call.describeFailure());
    else {
      learner?.observe(tool, args, result);
      while (replies.congestion && !this.cutOffReason) await replies.congestion;
      const sent = replies.sendResult(wireId, spelling, result, attached, call.isFull);
      if (sent) log.salvage.add(tool, id, spelling, sent, attached?.text);
    }

    this.open.delete(call);
    this.admission.leave(call.place);
    if (call.began !== undefined) {
      this.admission.release();
      if (this.admission.executingCount === 0) run.onExecuting(false);
    }
    if (this.isBlocked) run.onBlocked();
  }
}

/** Neither approves nor denies, for a call whose run has ended or paused. */
function undecided(): Promise<never> {
  return new Promise(() => {});
}
