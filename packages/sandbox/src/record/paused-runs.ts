import { setTimeout as sleep } from "node:timers/promises";
import { DAY_MS, messageOf } from "@toolshape/schema-ast/internal";
import { type Records, records, type Store } from "@toolshape/store";
import { LRUCache } from "lru-cache";
import { jsonLength } from "../json-length.ts";
import type { Decisions, RunError, RunResult, ToolCall } from "../types.ts";
import { SILENCE_MS } from "./archive.ts";
import type { History } from "./history.ts";
import { decisionOn, type Journal, type Resumption } from "./journal.ts";
import { ORPHANED, resultOf, toolCallOf } from "./run-record.ts";
import { withSecretsBack } from "./secrets-aside.ts";

const POLL_MS = 50;
const MAX_REMEMBERED_LENGTH = 8 * 2 ** 20;

const NOT_FOUND: RunError = {
  code: "not_found",
  message: "There is no paused run with that id. It has expired, belongs to another caller, or is in another store.",
};

type KnownCalls = Pick<RunResult, "id" | "toolCalls">;

/** The calls of the runs that this process has paused, by caller and pause. A resume that finds no store lists them. */
const remembered = new LRUCache<string, KnownCalls>({
  maxSize: MAX_REMEMBERED_LENGTH,
  sizeCalculation: (known) => jsonLength(known, MAX_REMEMBERED_LENGTH),
});

/** Of all who resume a paused run, in any process, the first goes on with it and the others get its record. */
export class PausedRuns {
  private readonly history: History;
  /** The first release stored each resume's result here. */
  private readonly outcomes: Records<RunResult>;

  constructor(store: Store, history: History) {
    this.history = history;
    this.outcomes = records(store, { kind: "resume-outcome", version: 1, ttlMs: DAY_MS });
  }

  async save(caller: string, pausedId: string, journal: Journal): Promise<void> {
    const { journals, conceal } = this.history.archive;
    await journals.set(caller, pausedId, conceal(journal));
    remembered.set(`${caller} ${pausedId}`, callsOf(journal));
  }

  /** Gives the journal to the first resume, which must then call `release`. If `decide` fails, the pause stands. */
  async claim(
    caller: string,
    pausedId: string,
    decide: (journal: Journal) => Promise<Decisions>,
    signal?: AbortSignal,
  ): Promise<Resumption | RunResult> {
    const { journals, claims } = this.history.archive;
    const began = Date.now();
    let known = remembered.get(`${caller} ${pausedId}`);
    try {
      while (true) {
        const journal = await journals.get(caller, pausedId);
        const claim = await claims.get(caller, pausedId);
        if (journal) known = callsOf(journal);
        if (signal?.aborted) return failed(known, { code: "aborted", message: "The resume was aborted." });
        if (!claim) {
          if (!journal) return failed(known, NOT_FOUND);
          const whole = withSecretsBack<Journal>(journal);
          const decisions = await decide(whole);
          if (await claims.add(caller, pausedId, { decisions, runId: journal.runId }))
            return { journal: whole, decisions };
          continue;
        }
        const record = claim.runId ? await this.history.wait(caller, claim.runId, signal) : undefined;
        if (record?.status === "running") continue;
        if (record && record.paused?.id !== pausedId) return resultOf(record);
        if (!journal) return (await this.outcomes.get(caller, pausedId)) ?? failed(known, NOT_FOUND);
        // The first resume has yet to store that it runs, or is giving its claim back.
        if (claim.runId && Date.now() - began < SILENCE_MS) await sleep(POLL_MS);
        else if (await claims.get(caller, pausedId)) return crashed(journal, claim.decisions);
      }
    } catch (error) {
      const earlier = known ? "" : " Calls from before the pause may have taken effect.";
      return failed(known, {
        code: "unavailable",
        message: `The paused run cannot be read. ${messageOf(error)}${earlier}`,
      });
    }
  }

  /** Takes back a pause that is to be reported as failed, unless a resume has claimed it. Never rejects. */
  async withdraw(caller: string, pausedId: string, runId: string): Promise<boolean> {
    const { claims } = this.history.archive;
    const isFree = await claims.add(caller, pausedId, { decisions: false, runId }).catch(() => true);
    if (isFree) await this.release(caller, pausedId, runId, true);
    return isFree;
  }

  /** If the script was not brought back, nothing can have run, and the pause stands. Never rejects. */
  async release(caller: string, pausedId: string, runId: string, hasBegun: boolean): Promise<void> {
    const { archive } = this.history;
    if (hasBegun) remembered.delete(`${caller} ${pausedId}`);
    await (hasBegun ? archive.closePause(caller, pausedId, runId) : archive.claims.delete(caller, pausedId)).catch(
      () => {},
    );
  }
}

function callsOf({ runId, log }: Journal): KnownCalls {
  return { id: runId, toolCalls: log.toolCalls.map(toolCallOf) };
}

export function failed(known: KnownCalls | undefined, error: RunError): RunResult {
  return { id: "", toolCalls: [], ...known, success: false, output: undefined, logs: [], error };
}

function crashed(journal: Journal, decisions: Decisions): RunResult {
  const message =
    "An earlier resume of this run stopped without an outcome. The approved calls, and any that the script made after " +
    "them, may have taken effect. Nothing was repeated. Read the current state before you write again.";
  const waiting = new Set(journal.waiting.map(({ id }) => id));
  const toolCalls = callsOf(journal).toolCalls.map((call): ToolCall => {
    if (!waiting.has(call.id)) return call;
    const { approved, reason } = decisionOn(decisions, call.id);
    return approved ? { ...call, ...ORPHANED } : { ...call, status: "denied", error: reason };
  });
  return failed({ id: journal.runId, toolCalls }, { code: "unknown", message });
}
