// The entry of the bundle that each isolate runs before its script.
import type { Limits } from "../../limits.ts";
import { scriptFrame } from "../wire/place.ts";
import { ToHost } from "../wire/protocol.ts";
import { type Entries, failureJson, type GuestFailure, post } from "./bridge.ts";
import { Calls } from "./calls.ts";
import { clockLead, recordClock } from "./clock.ts";
import { captureConsole, holdLogs, releaseLogs } from "./console.ts";
import { describeThrown } from "./errors.ts";
import { installGlobals } from "./globals.ts";
import { setScript } from "./parsed-text.ts";
import { seedRandom } from "./random.ts";
import { firstUnhandled, noteUnhandled } from "./rejections.ts";
import { type CallTool, defineScope, lastMiss } from "./scope.ts";
import { createSerializer } from "./serializer.ts";
import { fireNextTimer, nextTimerDelay, skipToNextTimer, stopSkipping } from "./timers.ts";

export { clockReadings } from "./clock.ts";
export { postponeTimers } from "./timers.ts";

const NEVER_SETTLES =
  "The script awaits a promise that can never settle: no tool call or timer is pending. Call its resolve or reject.";

const { parse } = JSON;

let calls: Calls;
let limits: Limits;
let returned: { value: unknown } | undefined;
let failure: GuestFailure | undefined;
let hasAnnouncedEnd = false;
/** The frame that ends the run, unless a leftover timer turns out to make a call. */
let ending: { kind: number; text: string } | undefined;

const callTool: CallTool = (tool, args, full) => calls.make(tool, args, full);

installGlobals(callTool);
captureConsole();

export const makeReplayable: Entries["makeReplayable"] = (seed, readings) => {
  seedRandom(parse(seed));
  recordClock(parse(readings));
};

export const start: Entries["start"] = (script, scope, runLimits) => {
  limits = runLimits;
  calls = new Calls(limits);
  setScript(script);
  defineScope(globalThis, parse(scope), callTool);
  script().then((value) => {
    returned = { value };
  }, fail);
};

export const deliver: Entries["deliver"] = (replies) => calls.settle(replies);

export const fireTimer: Entries["fireTimer"] = () => {
  try {
    fireNextTimer();
  } catch (error) {
    fail(error);
  }
};

export const flush: Entries["flush"] = (unhandled) => {
  if (unhandled) noteUnhandled(parse(unhandled));
  if (calls.isWaiting) return sendCalls();
  if (returned || failure) return lookAhead();
  const delay = nextTimerDelay();
  if (delay !== undefined) return delay;
  failure = rejectionFailure() ?? { code: "never_settles", message: NEVER_SETTLES };
  return lookAhead();
};

/** Work that the script began goes on, also after it has returned or thrown. */
function sendCalls(): number | undefined {
  ending = undefined;
  stopSkipping();
  releaseLogs();
  if ((returned || failure) && !hasAnnouncedEnd) {
    hasAnnouncedEnd = true;
    post(ToHost.settled, failure ? failureJson(failure) : "");
  }
  // `lookAhead` skipped a sleep to find this call, so the call is held back until that sleep is really over.
  const lead = clockLead();
  if (lead > 0) return lead;
  calls.send();
  return nextTimerDelay();
}

/**
 * Only running a leftover timer shows whether it leads to a call. So they are all fired at once, on a clock that is set
 * forward. If none makes a call, the run ends as it stood before them.
 */
function lookAhead(): number | undefined {
  if (!ending) {
    ending = conclude();
    holdLogs();
  }
  if (skipToNextTimer()) return 0;
  post(ending.kind, ending.text);
  return undefined;
}

function fail(thrown: unknown): void {
  failure ??= describeThrown(thrown);
  // A missing member explains the error only if it was looked for on the same line.
  const isMisuse = /^TypeError: .*(is not a function|of undefined)/.test(failure.message);
  if (isMisuse && lastMiss && scriptFrame(lastMiss.site)?.line === scriptFrame(failure)?.line)
    failure.missing = lastMiss.name;
}

function conclude(): { kind: number; text: string } {
  const failed = (found: GuestFailure) => ({ kind: ToHost.failed, text: failureJson(found) });
  const found = failure ?? rejectionFailure();
  if (found) return failed(found);
  const output = returned?.value;
  if (typeof output === "function") {
    return failed({
      code: "not_serializable",
      message: "The script returned a function. Call it, and return its result.",
    });
  }
  try {
    return { kind: ToHost.returned, text: createSerializer(limits, "A script's output")(output, "The output") ?? "" };
  } catch (error) {
    return failed(describeThrown(error));
  }
}

function rejectionFailure(): GuestFailure | undefined {
  const rejection = firstUnhandled();
  if (!rejection) return undefined;
  const message = `A promise was rejected, and nothing awaited it: ${rejection.message}`;
  return { code: "unhandled_rejection", message, stack: rejection.stack };
}
