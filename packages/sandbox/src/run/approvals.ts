import { mayDecide } from "@toolshape/policy";
import type { ApprovalRequest, ToolName, Why } from "@toolshape/schema-ast";
import { withReason } from "@toolshape/schema-ast/internal";
import { userOf } from "@toolshape/store/internal";
import type { WaitingEntry } from "../record/journal.ts";
import type { Decision } from "../types.ts";
import type { Admission } from "./admission.ts";
import type { OpenCall } from "./open-call.ts";
import type { RunPlan } from "./plan.ts";
import type { RunServices } from "./run.ts";

const NO_APPROVER = "none of those who must approve it has decided.";

/** Finds the approval for a run's calls: in an earlier decision, by asking the user, or by waiting for a pause. */
export class Approvals {
  /** The open calls that wait for the run to pause. */
  readonly waiting: Set<OpenCall> = new Set();
  private readonly plan: RunPlan;
  private readonly run: RunServices;
  private readonly admission: Admission<OpenCall>;
  /** Whoever answers for the run, unless a decision names another. */
  private readonly user: string;

  constructor(plan: RunPlan, run: RunServices, admission: Admission<OpenCall>) {
    this.plan = plan;
    this.run = run;
    this.admission = admission;
    this.user = userOf(plan.options.auth) ?? "user";
  }

  async approve(call: OpenCall, request: ApprovalRequest): Promise<boolean> {
    const { run } = this;
    const { log, recording, grants } = this.plan;
    const { why } = request;
    // The rules may have changed during the pause, and an approval covers only the rule that asked.
    if (call.approved !== undefined && (!why || why.ruleId === call.why?.ruleId)) return true;
    call.approved = undefined;
    call.approver = grants.get(subjectOf(call.tool, why));
    call.why = why;
    if (call.approver !== undefined) return true;
    // Such a call is refused at its turn whatever the answer, so nobody is asked.
    if (log.refusalOfRepeat(call.tool, call.record)) return true;
    const onApproval = why?.approvers ? undefined : run.options.onApproval;
    this.admission.leave(call.place);
    // Nobody is asked on behalf of a run that will give way to another. If the store fails, the write reports that.
    if (onApproval && recording.key) await run.waitForStore(recording.claimKey()).catch(() => {});
    if (run.cutOffReason || call.isClosed) return undecided();
    if (onApproval) {
      const verdict = await run
        .waitForUser(call.signal, async (signal) => onApproval(request, { signal }))
        .catch((error) => {
          if (!run.cutOffReason) throw error;
        });
      if (run.cutOffReason || call.isClosed) return undecided();
      call.approver = this.user;
      return verdict === true;
    }
    if (!run.options.pause) return false;
    this.waitForPause(call);
    return undecided();
  }

  /** Enters what was decided during a pause into the call that waited for it. */
  apply(call: OpenCall, entry: WaitingEntry, decision: Decision): "approved" | "denied" | "waiting" {
    const { shown, why } = entry;
    const { approved, reason, approver, claims, forRun } = decision;
    const { auth, pause } = this.plan.options;
    const isDecided = counts(decision, why, userOf(auth));
    const decider = approver ?? userOf({ extra: claims }) ?? this.user;
    call.sent = entry.call;
    call.why = why;
    if (isDecided) call.approver = decider;
    if (isDecided && approved) {
      if (forRun) this.plan.grants.set(subjectOf(call.tool, why), decider);
      call.approved = shown;
      return "approved";
    }
    call.record.args = JSON.parse(shown);
    if (isDecided || !pause) {
      call.refuse("denied", withReason(isDecided ? reason : NO_APPROVER, why));
      return "denied";
    }
    this.waitForPause(call);
    return "waiting";
  }

  /** The call goes on in the run that resumes this one. */
  private waitForPause(call: OpenCall): void {
    this.admission.leave(call.place);
    this.waiting.add(call);
    this.run.pauseIfBlocked();
  }
}

/** On a call whose rule has `approvers`, only the word of one of them counts. */
export function counts({ claims }: Decision, why: Why | undefined, requester: string | undefined): boolean {
  return !why?.approvers || mayDecide(why.approvers, claims, requester);
}

/** Neither approves nor denies, for a call that was aborted, or whose run has ended or paused. */
export function undecided(): Promise<never> {
  return new Promise(() => {});
}

/** What an approval is for: one tool, and the rule that asked if one did. */
function subjectOf({ namespace, name }: ToolName, why: Why | undefined): string {
  return JSON.stringify([namespace ?? null, name, why?.ruleId ?? null]);
}
