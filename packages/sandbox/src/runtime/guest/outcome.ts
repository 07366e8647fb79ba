import type { Limits } from "../../limits.ts";
import type { Mark } from "../wire/marks.ts";
import { scriptFrame } from "../wire/place.ts";
import { type Remarks, ToHost } from "../wire/protocol.ts";
import { failureJson, type GuestFailure, isV8, post } from "./bridge.ts";
import { describeThrown } from "./errors.ts";
import { whileShowing } from "./looking.ts";
import { partialResults } from "./partial-results.ts";
import { hasUnhandled, unhandledReasons } from "./promises.ts";
import { lastMiss } from "./scope.ts";
import { scriptSource } from "./script-source.ts";
import { createSerializer } from "./serializer.ts";
import type { Marker } from "./values.ts";

const NEVER_SETTLES =
  "The script awaits a promise that can never settle: no tool call or timer is pending. Call its resolve or reject.";
const RETURNED_FUNCTION = "The script returned a function. Call it, and return its result.";
/** Of further failures, and of kinds of work that was cut. */
const MAX_LISTED = 20;

const { stringify } = JSON;

type Verdict = { json: string; bigInts: Mark[] } | { failure: GuestFailure };

/** How a script has ended, as far as that is known. Work that it began can still fail the run, or add to its output. */
export class Outcome {
  private readonly limits: Limits;
  private returned: { value: unknown } | undefined;
  /** By the script or by its timers. */
  private readonly thrown: unknown[] = [];
  private missing: string | undefined;
  private output: Verdict | undefined;
  /** It holds an iterator, which can be read only once. */
  private isOutputFinal = false;
  private fixed: { verdict: Verdict; errors: Set<unknown> } | undefined;
  private announced: "success" | "failure" | undefined;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  get hasScriptEnded(): boolean {
    return this.returned !== undefined || this.thrown.length > 0;
  }

  noteReturned(value: unknown): void {
    this.returned = { value };
  }

  noteThrown(error: unknown): void {
    if (this.thrown.push(error) > 1) return;
    const failure = describeThrown(error);
    // A missing member explains the error only if it was looked for in the same place.
    const isMisuse = /^TypeError: .*(is not a function|of undefined)/.test(failure.message);
    if (isMisuse && lastMiss && this.isOneExpression(lastMiss, scriptFrame(failure)?.line))
      this.missing = lastMiss.name;
  }

  /**
   * While calls go on after the script's end, tells the host what stands if they are cut off. To lose one that the
   * script made itself is no success.
   */
  announce(areCallsLeftover: boolean): void {
    if (!this.isOutputFinal) this.output = undefined;
    const state = this.thrown.length > 0 || hasUnhandled() ? "failure" : "success";
    if (state === this.announced || (state === "success" && !areCallsLeftover)) return;
    this.announced = state;
    const verdict = this.verdict();
    if ("failure" in verdict) post(ToHost.settled, failureJson(verdict.failure));
    else {
      postRemarks(verdict, []);
      post(ToHost.outputSoFar, verdict.json);
    }
  }

  /** Keeps the output from what timers do to it, unless they make a call. */
  fixOutput(): void {
    if (this.returned) this.output ??= this.serializeOutput();
  }

  /** Nothing that happens from here on counts. */
  fix(): void {
    this.fixed = { verdict: this.verdict(), errors: new Set(this.errors()) };
  }

  lateErrors(): unknown[] {
    return this.errors().filter((error) => !this.fixed?.errors.has(error));
  }

  /** Gives the frame that ends the run. */
  conclude(cut: string[]): [kind: number, text: string] {
    const verdict = this.fixed?.verdict ?? this.verdict();
    postRemarks(verdict, cut);
    return "failure" in verdict ? [ToHost.failed, failureJson(verdict.failure)] : [ToHost.returned, verdict.json];
  }

  /** QuickJS places a call at its last argument, which may be on a later line. But to call a missing member must fail. */
  private isOneExpression({ name, site }: NonNullable<typeof lastMiss>, line: number | undefined): boolean {
    const missed = scriptFrame(site)?.line;
    if (missed === line) return true;
    return !isV8 && Number(missed) < Number(line) && scriptSource.includes(`${name}(`);
  }

  private errors(): unknown[] {
    return [...this.thrown, ...unhandledReasons()];
  }

  private verdict(): Verdict {
    const errors = [...new Set(this.errors())];
    if (errors.length === 0) return this.output ?? this.serializeOutput();
    const first = describeThrown(errors[0]);
    const distinct = new Map([[keyOf(first), first]]);
    for (let index = 1; index < errors.length && distinct.size <= MAX_LISTED; index++) {
      const other = describeThrown(errors[index]);
      if (!distinct.has(keyOf(other))) distinct.set(keyOf(other), other);
    }
    const rest = { others: [...distinct.values()].slice(1), unlisted: errors.length - distinct.size };
    if (this.thrown.length > 0) return { failure: { ...first, ...rest, missing: this.missing } };
    const message = `A promise was rejected, and nothing awaited it: ${first.message}`;
    return { failure: { code: "unhandled_rejection", message, stack: scriptFrame(errors[0])?.text, ...rest } };
  }

  private serializeOutput(): Verdict {
    if (!this.returned) return { failure: { code: "never_settles", message: NEVER_SETTLES } };
    const { value } = this.returned;
    if (typeof value === "function") return { failure: { code: "not_serializable", message: RETURNED_FUNCTION } };
    try {
      const bigInts: Mark[] = [];
      const markOf: Marker = (member, path) => {
        if (typeof member === "bigint") return [[...path], "bigint"];
        this.isOutputFinal ||= typeof member === "object" && typeof (member as Iterator<unknown>)?.next === "function";
        return undefined;
      };
      const serialize = createSerializer(this.limits, "A script's output");
      const json = whileShowing(() => serialize(value, "The output", bigInts, markOf));
      const output = { json: json ?? "", bigInts };
      if (this.isOutputFinal) this.output = output;
      return output;
    } catch (error) {
      return { failure: describeThrown(error) };
    }
  }
}

function keyOf(failure: GuestFailure): string {
  return `${scriptFrame(failure)?.line} ${failure.message}`;
}

function postRemarks(verdict: Verdict, work: string[]): void {
  const counts = new Map<string, number>();
  for (const each of work) counts.set(each, (counts.get(each) ?? 0) + 1);
  const cut = [...counts].map(([each, count]) => `${each.slice(0, 300)}${count > 1 ? ` (${count} times)` : ""}`);
  if (cut.length > MAX_LISTED) cut.push(`${cut.splice(MAX_LISTED).length} more`);
  const bigInts = "bigInts" in verdict ? verdict.bigInts.map(([path]) => path) : [];
  const partial = "failure" in verdict ? [] : partialResults();
  const remarks: Remarks = {
    ...(cut.length > 0 && { cut }),
    ...(bigInts.length > 0 && { bigInts }),
    ...(partial.length > 0 && { partialResults: partial }),
  };
  if (remarks.cut || remarks.bigInts || remarks.partialResults) {
    post(ToHost.remarks, stringify({ __proto__: null, ...remarks }));
  }
}
