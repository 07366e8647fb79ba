import { setTimeout as sleep } from "node:timers/promises";
import type { ToolAuth } from "@toolshape/schema-ast";
import { messageOf } from "@toolshape/schema-ast/internal";
import { callerOf, newId, type Records, records, type Store } from "@toolshape/store";
import type { Decisions, RunError, RunOptions, RunResult, ToolCall } from "../types.ts";
import { type Journal, refusalOf } from "./journal.ts";

const DAY_MS = 24 * 3_600_000;
/** A resume renews its sign of life this often. Without one for `SILENCE_MS` it is taken to have crashed. */
const HEARTBEAT_MS = 1000;
const SILENCE_MS = 6000;
const POLL_MS = 50;

/** Goes on with a journal. `hasBegun` is false if the script was not brought back, so that nothing can have run. */
type Replay = (journal: Journal) => Promise<{ result: RunResult; hasBegun: boolean }>;

/** Paused runs in a store. Of all who resume one, in any process, the first runs it and the others get its outcome. */
export class PausedRuns {
  private readonly journals: Records<Journal>;
  /** Written once, by the resume that runs. It outlasts the journal. */
  private readonly claims: Records<{ decisions: Decisions }>;
  private readonly heartbeats: Records<true>;
  private readonly outcomes: Records<RunResult>;

  constructor(store: Store) {
    this.journals = records(store, { kind: "paused-run", version: 1, ttlMs: DAY_MS });
    this.claims = records(store, { kind: "resume-claim", version: 1, ttlMs: DAY_MS });
    this.heartbeats = records(store, { kind: "resume-heartbeat", version: 1, ttlMs: SILENCE_MS });
    this.outcomes = records(store, { kind: "resume-outcome", version: 1, ttlMs: DAY_MS });
  }

  /** Gives the id to resume it by. */
  async save(journal: Journal, auth: ToolAuth | undefined): Promise<string> {
    const id = newId();
    await this.journals.set(callerOf(auth), id, journal);
    return id;
  }

  async resume(id: string, decisions: Decisions, { auth, signal }: RunOptions, replay: Replay): Promise<RunResult> {
    const caller = callerOf(auth);
    let journal: Journal | undefined;
    try {
      journal = await this.journals.get(caller, id);
      while (true) {
        // Read first: a resume stores its outcome before its heartbeat ends, so it cannot finish unseen in between.
        const isAlive = await this.heartbeats.get(caller, id);
        const outcome = await this.outcomes.get(caller, id);
        if (outcome) return outcome;
        if (!journal) return failed(journal, NOT_FOUND);
        if (signal?.aborted) return failed(journal, { code: "aborted", message: "The resume was aborted." });
        const claim = await this.claims.get(caller, id);
        if (!claim) {
          await this.heartbeats.set(caller, id, true);
          if (await this.claims.add(caller, id, { decisions })) break;
        } else if (isAlive) await sleep(POLL_MS);
        // The claim may have been made after `isAlive` was read.
        else if (!(await this.heartbeats.get(caller, id))) return crashed(journal, claim.decisions);
      }
    } catch (error) {
      return failed(journal, { code: "unavailable", message: `The paused run cannot be read. ${messageOf(error)}` });
    }
    return this.runClaimed(caller, id, () => replay(journal));
  }

  private async runClaimed(caller: string, id: string, replay: () => ReturnType<Replay>): Promise<RunResult> {
    const heartbeat = setInterval(() => this.heartbeats.set(caller, id, true).catch(() => {}), HEARTBEAT_MS);
    try {
      const { result, hasBegun } = await replay();
      // If the store fails now, later resumes say `unknown`. This one still knows what happened.
      await (hasBegun ? this.conclude(caller, id, result) : this.claims.delete(caller, id)).catch(() => {});
      return result;
    } finally {
      clearInterval(heartbeat);
    }
  }

  private async conclude(caller: string, id: string, result: RunResult): Promise<void> {
    await this.outcomes.set(caller, id, result);
    await this.journals.delete(caller, id);
  }
}

const NOT_FOUND: RunError = {
  code: "not_found",
  message: "There is no paused run with that id. It has expired, belongs to another caller, or is in another store.",
};

function failed(journal: Journal | undefined, error: RunError, toolCalls = journal?.log.toolCalls ?? []): RunResult {
  return { id: journal?.runId ?? "", success: false, output: undefined, logs: [], toolCalls, error };
}

function crashed(journal: Journal, decisions: Decisions): RunResult {
  const message =
    "An earlier resume of this run stopped without an outcome. The approved calls, and any that the script made after " +
    "them, may have taken effect. Nothing was repeated. Read the current state before you write again.";
  const waiting = new Set(journal.waiting.map(({ id }) => id));
  const toolCalls = journal.log.toolCalls.map((call): ToolCall => {
    if (!waiting.has(call.id)) return call;
    const refusal = refusalOf(decisions, call.id);
    return {
      ...call,
      status: refusal ? "denied" : "unknown",
      error: refusal ?? "The process that ran it has stopped.",
    };
  });
  return failed(journal, { code: "unknown", message }, toolCalls);
}
