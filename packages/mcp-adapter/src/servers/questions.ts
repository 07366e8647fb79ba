import { RELATED_TASK_META_KEY } from "@modelcontextprotocol/client";
import { isObject } from "@toolshape/schema-ast/internal";
import type { Call } from "../calls/call.ts";

/** How long a server is assumed to go on with a call that was cancelled. */
const CANCELLED_CALL_MS = 10_000;

/** Finds the call that a question of 2025 belongs to. Over stdio and SSE, the question itself does not say. */
export class QuestionRouter {
  private readonly inFlight = new Set<Call>();
  private readonly cancelled = new Set<Call>();

  add(call: Call): void {
    this.inFlight.add(call);
  }

  remove(call: Call): void {
    this.inFlight.delete(call);
    // A task's questions name their task.
    if (!call.signal.aborted || call.taskId !== undefined) return;
    this.cancelled.add(call);
    setTimeout(() => this.cancelled.delete(call), CANCELLED_CALL_MS).unref();
  }

  complete(elicitationId: unknown): void {
    for (const call of this.inFlight) call.visits.complete(elicitationId);
  }

  /** @param callId The call on whose HTTP stream the question came. */
  async ask(question: Record<string, unknown>, callId: unknown): Promise<object> {
    const task = isObject(question._meta) ? question._meta[RELATED_TASK_META_KEY] : undefined;
    const candidates = [...this.inFlight, ...this.cancelled].filter((call) => {
      if (callId !== undefined) return call.id === callId;
      return isObject(task) ? call.taskId === task.taskId : true;
    });
    const [first] = candidates;
    if (first && this.inFlight.has(first) && candidates.every((call) => hasSameCaller(call, first))) {
      return first.ask(question);
    }
    for (const call of candidates) call.mayHaveMissedQuestion = true;
    return { action: "decline" };
  }
}

function hasSameCaller({ context: one }: Call, { context: other }: Call): boolean {
  if (one.runId !== undefined && one.runId === other.runId) return true;
  return one.ask === other.ask && (one.ask !== undefined || one.attach === other.attach);
}
