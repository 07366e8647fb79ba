// The entry of the bundle that each isolate runs before its script.
import { messageOf } from "@toolshape/schema-ast/internal";
import type { Limits } from "../../limits.ts";
import { type Entries, post } from "./bridge.ts";
import { Calls } from "./calls.ts";
import { clockLead, recordClock } from "./clock.ts";
import { captureConsole, muteConsole } from "./console.ts";
import { installGlobals } from "./globals.ts";
import { noteNumbers } from "./long-numbers.ts";
import { Outcome } from "./outcome.ts";
import { NativePromise, noteEngineReport, watchPromises } from "./promises.ts";
import { seedRandom } from "./random.ts";
import { type CallTool, defineScope } from "./scope.ts";
import { setScriptSource } from "./script-source.ts";
import { beginGrace, fireNextTimer, hasTimers, nextTimerDelay, skipToNextTimer, takeTimers } from "./timers.ts";

export { clockReadings } from "./clock.ts";
export { postponeTimers } from "./timers.ts";

const { parse } = JSON;

let calls: Calls;
let outcome: Outcome;
/** No leftover timer is within the grace. */
let isGraceOver = false;
/** While the timers that are cut are tried out: what they would have done. */
let cut: string[] | undefined;

const callTool: CallTool = (tool, spelling, args, full, options) => {
  if (!cut) return calls.make(tool, spelling, args, full, options);
  cut.push(`a call of ${spelling}`);
  return new NativePromise(() => {});
};

watchPromises(() => calls.watchRace());
installGlobals(callTool);
captureConsole();

export const makeReplayable: Entries["makeReplayable"] = (seed, readings) => {
  seedRandom(parse(seed));
  recordClock(parse(readings));
};

export const start: Entries["start"] = (script, scope, limits: Limits) => {
  calls = new Calls(limits);
  const source = String(script);
  outcome = new Outcome(limits);
  setScriptSource(source);
  noteNumbers(source);
  defineScope(globalThis, parse(scope), callTool);
  script().then((value) => {
    beginGrace();
    calls.noteReturned();
    outcome.noteReturned(value);
  }, fail);
};

export const deliver: Entries["deliver"] = (replies) => {
  calls.beginTurn("replies");
  calls.settle(replies);
};

export const fireTimer: Entries["fireTimer"] = () => {
  calls.beginTurn("timer");
  if (isGraceOver) tryOutCutTimers();
  else attempt(fireNextTimer);
};

export const flush: Entries["flush"] = (unhandled) => {
  if (unhandled) noteEngineReport(parse(unhandled));
  if (cut) return end([...cut, ...outcome.lateErrors().map((error) => `the error "${messageOf(error)}"`)]);
  if (calls.isWaiting) return sendCalls();
  if (outcome.hasScriptEnded) return lookAhead();
  return nextTimerDelay() ?? end([]);
};

/** Work that the script began goes on, also after it has returned or thrown. */
function sendCalls(): number | undefined {
  if (outcome.hasScriptEnded) outcome.announce(calls.areAllLeftover);
  // `lookAhead` skipped a sleep to find this call, so the call is held back until that sleep is really over.
  const lead = clockLead();
  if (lead > 0) return lead;
  calls.send();
  return nextTimerDelay();
}

/** Most leftover timers make no call, as the loser of a race. So they fire at once, on a clock that is set forward. */
function lookAhead(): number | undefined {
  if (!hasTimers()) return end([]);
  outcome.fixOutput();
  isGraceOver = !skipToNextTimer();
  return 0;
}

/** Fires each once more, with no effect on the run, so that only those which had work to do are named. */
function tryOutCutTimers(): void {
  outcome.fix();
  muteConsole();
  cut = [];
  for (const { run } of takeTimers()) attempt(run);
}

function end(work: string[]): undefined {
  const timers = takeTimers().map(({ repeats, delay }) => `${repeats ? "an interval" : "a timer"} of ${delay} ms`);
  post(...outcome.conclude([...work, ...timers]));
}

function attempt(step: () => void): void {
  try {
    step();
  } catch (error) {
    fail(error);
  }
}

function fail(thrown: unknown): void {
  beginGrace();
  outcome.noteThrown(thrown);
}
