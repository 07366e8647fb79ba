import { setImmediate as nextTurn } from "node:timers/promises";
import type { CallRecord } from "@toolshape/schema-ast";
import { maskSecrets, messageOf, notify } from "@toolshape/schema-ast/internal";
import type { WaitingEntry } from "../record/journal.ts";
import { toolCallOf } from "../record/run-record.ts";
import type { Call } from "../runtime/wire/protocol.ts";
import type { Decision } from "../types.ts";
import { Admission } from "./admission.ts";
import { Approvals, undecided } from "./approvals.ts";
import { hasLongArguments } from "./argument-checks.ts";
import { LOSSY_WRITE, writesLossyText } from "./lost-characters.ts";
import { OpenCall, type SharedSteps } from "./open-call.ts";
import type { RunPlan } from "./plan.ts";
import type { Replies } from "./replies.ts";
import type { RunServices } from "./run.ts";

const CHANGED_ARGUMENTS = "its arguments are no longer those that were approved, so nothing further was called.";
const RETRY =
  "This call was not sent again. A timer won a race against the same call, which went on and may have taken effect. " +
  "Await that call, or read the current state.";

/** The tool calls of one run. Each takes the one path of `callTool`; this orders them, and answers the script. */
export class ToolCalls {
  private readonly plan: RunPlan;
  private readonly run: RunServices;
  private readonly replies: Replies;
  /** When the run started, on the clock of `performance`. */
  private readonly startTime: number;
  private readonly admission: Admission<OpenCall>;
  private readonly steps: SharedSteps;
  private readonly approvals: Approvals;
  /** By their ids on the wire. */
  private readonly open = new Map<number, OpenCall>();
  private retries = new Set<number>();
  /** Of a call that was executing. Later calls wait for it, since one of them may repeat that call. */
  private lastAbort: Promise<void> | undefined;

  constructor(plan: RunPlan, run: RunServices, replies: Replies) {
    this.plan = plan;
    this.run = run;
    this.replies = replies;
    this.startTime = performance.now() - (Date.now() - Date.parse(plan.startedAt));
    this.admission = new Admission(plan.limits.maxConcurrentCalls, (writes) => this.recordAhead(writes));
    this.approvals = new Approvals(plan, run, this.admission);
    const canApprove = plan.options.onApproval || plan.isPausable;
    this.steps = {
      approve: canApprove ? (call, request) => this.approvals.approve(call, request) : undefined,
      admit: (call) => this.admit(call),
    };
  }

  get isBlocked(): boolean {
    const { size } = this.approvals.waiting;
    return size > 0 && size === this.open.size;
  }

  /** @param frame is what is known of the frame which the call came in. Most need no closer look at their calls. */
  start(sent: Call, frame: { length: number; isLossy: boolean }): void {
    const { code, log } = this.plan;
    const call = this.openCall(sent, frame.length);
    if (call.isWrite && this.retries.has(call.wireId) && !call.tool.annotations?.idempotentHint) {
      call.refuse("skipped", RETRY);
      void this.finish(call);
    } else if (call.isWrite && frame.isLossy && writesLossyText(sent, code, log.hasLossyResult)) {
      call.refuse("invalid", LOSSY_WRITE);
      void this.finish(call);
    } else if (this.lastAbort) void this.lastAbort.then(() => this.begin(call));
    else this.begin(call);
  }

  /** These of the next calls repeat one that the script has stopped waiting for. */
  expectRetries(wireIds: number[]): void {
    this.retries = new Set(wireIds);
  }

  /** Ends a call at the script's wish, whether or not its tool heeds the signal. */
  abort(wireId: number, message: string): void {
    const call = this.open.get(wireId);
    if (!call || call.isClosed) return;
    call.refusal = new DOMException(message, "AbortError");
    call.abort(call.refusal);
    const end = (): void => {
      if (call.isClosed) return;
      if (call.began === undefined) call.startMs = undefined;
      Object.assign(call.record, { durationMs: call.elapsedMs, error: message });
      void this.finish(call);
    };
    if (call.began === undefined) end();
    // A tool whose call still stood in a queue of its own now says that it was never sent.
    else this.lastAbort = nextTurn().then(end);
  }

  /** Goes on with a call that waited during a pause. */
  resume(entry: WaitingEntry, decision: Decision): void {
    const call = this.openCall(JSON.parse(entry.call), entry.call.length);
    const verdict = this.approvals.apply(call, entry, decision);
    if (verdict === "approved") this.begin(call);
    else if (verdict === "denied") void this.finish(call);
  }

  /** Enters the waiting calls into the log as not sent, and gives them for the journal. */
  suspend(): WaitingEntry[] {
    const inOrder = [...this.open.values()];
    this.open.clear();
    return inOrder.map((call) => {
      const { record, sent, why } = call;
      this.plan.log.close(call, { ...record, error: "It waits for approval." });
      return { id: record.id, call: sent as string, shown: JSON.stringify(record.args), why };
    });
  }

  /** Aborts the calls that execute, and ends every open one. */
  async cutOff(reason: Error): Promise<void> {
    const executing = [...this.open.values()].filter((call) => call.began !== undefined && !call.isClosed);
    for (const call of executing) call.abort(reason);
    // A tool whose call still stood in a queue of its own now says that it was never sent.
    if (executing.length > 0) await nextTurn();
    for (const call of this.open.values()) {
      if (!call.isClosed) this.close(call, { ...call.record, durationMs: call.elapsedMs, error: reason.message });
      // Its result has waited for the script to catch up, and the next script may need it.
      else if (call.record.status === "completed") this.sendResult(call);
    }
  }

  private openCall(sent: Call, frameLength: number): OpenCall {
    const { toolbox, log, isPausable } = this.plan;
    const [wireId, ref, args] = sent;
    const { tool, spelling } = toolbox.refs.resolve(ref);
    const id = `${this.run.id}-${wireId + 1}`;
    const isLong = hasLongArguments(args, frameLength);
    const place = this.admission.queue();
    const call = new OpenCall(sent, this.run, { id, tool, spelling, isLong, place });
    if (isPausable && (tool.needsApproval || tool.guard)) call.sent = JSON.stringify(sent);
    log.open(call);
    this.open.set(wireId, call);
    return call;
  }

  private begin(call: OpenCall): void {
    this.admission.pacer.take(() => {
      if (!this.run.cutOffReason && !call.isClosed) void call.perform(this.steps).then(() => this.finish(call));
    });
  }

  private admit(call: OpenCall): Promise<void> {
    const { run } = this;
    const { log, recording } = this.plan;
    if (call.isClosed) return undecided();
    if (call.approved !== undefined && call.approved !== JSON.stringify(call.record.args)) {
      run.cutOff({ code: "diverged", message: `${call.spelling} was not run: ${CHANGED_ARGUMENTS}` });
    }
    return new Promise((proceed, refuse) => {
      this.admission.admit(call.place, call.isWrite && recording.guardsWrites ? call : undefined, () => {
        const refusal = run.cutOffReason ?? call.refusal ?? log.refusalOfRepeat(call.tool, call.record);
        if (refusal) {
          call.startMs = undefined;
          this.admission.release();
          return refuse(refusal);
        }
        call.began = performance.now();
        if (call.startMs === undefined) this.markAsSent(call, call.began);
        run.onExecuting(true);
        proceed();
      });
    });
  }

  private markAsSent(call: OpenCall, now: number): void {
    call.startMs = Math.round(now - this.startTime);
    this.plan.log.noteChange(call.row);
  }

  private async recordAhead(writes: OpenCall[]): Promise<void> {
    if (this.run.cutOffReason) return;
    for (const call of writes) this.markAsSent(call, performance.now());
    try {
      await this.run.waitForStore(this.plan.recording.writeAhead());
    } catch (error) {
      const refusal = new Error(
        `The call was not sent, because the store could not record it first. ${messageOf(error)}`,
      );
      for (const call of writes) call.refusal = refusal;
    }
  }

  /** Enters a call that has ended, and tells the listeners. */
  private close(call: OpenCall, record: CallRecord): void {
    const { toolbox, options, log, recording } = this.plan;
    call.isClosed = true;
    const logged = log.close(call, record);
    if (call.isWrite) recording.noteOutcome();
    if (!toolbox.options.onToolCall && !options.onToolCall) return;
    const { result, error } = record;
    const event = maskSecrets({ ...toolCallOf(logged), ...(error === undefined ? { result } : { error }) });
    for (const { onToolCall } of [toolbox.options, options])
      notify(onToolCall, event, "onToolCall", toolbox.onDiagnostic);
  }

  private async finish(call: OpenCall): Promise<void> {
    if (call.isClosed) return;
    const { replies } = this;
    const { log, learner } = this.plan;
    const { wireId, tool, spelling, record } = call;
    const { args, status, result } = record;
    this.close(call, record);
    if (status !== "completed" || !call.isFull) log.notes.addFrom(spelling, record);

    if (status !== "completed") replies.reject(wireId, ...call.describeFailure());
    else {
      if (learner?.isNew(tool)) log.firstUses.add(spelling);
      learner?.observe(tool, args, result);
      while (replies.congestion && !this.run.cutOffReason) await replies.congestion;
      if (this.run.cutOffReason) return;
      this.sendResult(call);
    }
    this.leave(call);
  }

  private sendResult(call: OpenCall): void {
    const { wireId, tool, spelling, record, isFull } = call;
    const sent = this.replies.sendResult(wireId, spelling, record.result, record.attached, isFull);
    if (sent) this.plan.log.addResult(call, tool, sent);
    else this.plan.log.noteUnknown(record);
  }

  private leave(call: OpenCall): void {
    const { run } = this;
    this.open.delete(call.wireId);
    this.approvals.waiting.delete(call);
    this.admission.leave(call.place);
    if (call.began !== undefined) {
      this.admission.release();
      if (this.admission.executingCount === 0) run.onExecuting(false);
    }
    run.pauseIfBlocked();
  }
}
