// All that leads out of the isolate. Scripts never see these functions, and only strings and numbers pass them.
import type { Limits } from "../../limits.ts";
import type { Answer, Failure } from "../wire/protocol.ts";
import type { Services } from "../worker/services.ts";

export interface Bridge {
  /** Sends a frame to the host. After a log entry, tells whether there is room for another. */
  post(kind: number, text: string): boolean;
  /** Calls one of the worker's services with the JSON of its arguments, and gives the JSON of an `Answer`. */
  request(service: string, args: string): string;
}

/** A failure as the isolate reports it. The worker finds its place in the stack. */
export interface GuestFailure extends Failure {
  stack?: string;
  /** What else was thrown or rejected and never handled, and how many more there were. */
  others?: GuestFailure[];
  unlisted?: number;
}

/** What the worker calls. Promise jobs run when a call returns, so each step is followed by a `flush`. */
export interface Entries {
  /** Both are JSON. The readings are those of the clock so far. */
  makeReplayable(seed: string, readings: string): void;
  start(script: () => Promise<unknown>, scope: string, limits: Limits): void;
  deliver(replies: string): void;
  fireTimer(): void;
  postponeTimers(milliseconds: number): void;
  /** Numbers with commas between them. */
  clockReadings(): string;
  /**
   * Posts new calls, or the script's end. Gives the milliseconds until the next timer, if there is one.
   * @param unhandled is the JSON of a rejection that the engine reported for the step before.
   */
  flush(unhandled?: string): number | undefined;
}

/** Bound by the function that the worker wraps each bundle in. */
declare const bridge: Bridge & { isV8?: true };

export const { post, isV8 } = bridge;

const { parse, stringify } = JSON;
const ERROR_TYPES: Record<string, ErrorConstructor> = { TypeError, RangeError };

export function request<Name extends keyof Services>(
  service: Name,
  ...args: Parameters<Services[Name]>
): ReturnType<Services[Name]> {
  const answer: Answer = parse(bridge.request(service, stringify(args)));
  if (!("error" in answer)) return answer.value as ReturnType<Services[Name]>;
  const { name, message } = answer.error;
  throw Object.assign(new (ERROR_TYPES[name] ?? Error)(message), { name });
}

/** Without a prototype, the report is out of reach of a script that has changed `Object.prototype`. */
export function failureJson(failure: GuestFailure): string {
  return stringify({ __proto__: null, ...failure });
}
