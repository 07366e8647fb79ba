// The entry of the bundle that each isolate runs before its script.
import type { Limits } from "../limits.ts";
import { scriptFrame } from "../wire/place.ts";
import { ToHost } from "../wire/protocol.ts";
import { type Entries, type GuestFailure, post, postFailure } from "./bridge.ts";
import { createSerializer } from "./budget.ts";
import { Calls } from "./calls.ts";
import { captureConsole } from "./console.ts";
import { describeThrown } from "./errors.ts";
import { installGlobals } from "./globals.ts";
import { firstUnhandled, noteUnhandled } from "./rejections.ts";
import { type CallTool, defineScope, lastMiss } from "./scope.ts";
import { fireNextTimer, nextTimerDelay } from "./timers.ts";

const NEVER_SETTLES =
  "The script awaits a promise that can never settle: no tool call or timer is pending. Call its resolve or reject.";

let calls: Calls;
let limits: Limits;
let returned: { value: unknown } | undefined;
let failure: GuestFailure | undefined;

const callTool: CallTool = (tool, args) => calls.make(tool, args);

installGlobals(callTool);
captureConsole();

export const start: Entries["start"] = (script, scope, runLimits) => {
  limits = runLimits;
  calls = new Calls(limits);
  defineScope(globalThis, JSON.parse(scope), callTool);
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
  if (unhandled) noteUnhandled(JSON.parse(unhandled));
  calls.send();
  if (!failure) {
    // A script that has returned waits for its calls, but not for its timers.
    const delay = nextTimerDelay();
    if (calls.isWaiting || (!returned && delay !== undefined)) return delay;
    conclude();
  }
  if (failure) postFailure(ToHost.failed, failure.code, failure.message, failure);
  return undefined;
};

function fail(thrown: unknown): void {
  failure ??= describeThrown(thrown);
  // A missing member explains the error only if it was looked for on the same line.
  const isMisuse = /^TypeError: .*(is not a function|of undefined)/.test(failure.message);
  if (isMisuse && lastMiss && scriptFrame(lastMiss.site)?.line === scriptFrame(failure)?.line)
    failure.missing = lastMiss.name;
}

/** Nothing more can happen: posts the output, or finds the failure. */
function conclude(): void {
  const rejection = firstUnhandled();
  if (rejection) {
    const message = `A promise was rejected, and nothing awaited it: ${rejection.message}`;
    failure = { code: "unhandled_rejection", message, stack: rejection.stack };
  } else if (!returned) {
    failure = { code: "never_settles", message: NEVER_SETTLES };
  } else if (typeof returned.value === "function") {
    failure = { code: "not_serializable", message: "The script returned a function. Call it, and return its result." };
  } else {
    try {
      post(ToHost.returned, createSerializer(limits, "A script's output")(returned.value, "The output") ?? "");
    } catch (error) {
      fail(error);
    }
  }
}
