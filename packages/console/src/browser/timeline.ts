import type { RecordedCall } from "@toolshape/sandbox/history";
import { stringifyJson } from "@toolshape/schema-ast";
import { count } from "@toolshape/schema-ast/internal";
import type { ShownRun } from "../desk.ts";
import { button, element, formatNumber } from "../ui/dom.ts";
import { argumentsView, plain, valueView } from "./text.ts";
import { badge } from "./view.ts";
import { duration } from "./words.ts";

/** Of a longer run, the rest is shown on request. A call that went wrong always is. */
const FIRST_CALLS = 100;
/** A longer time without a call, such as a wait for approval, gets a row and no room on the scale. */
const GAP_MS = 2000;
const BRIEF_LENGTH = 160;

const CALL_STATES: Record<RecordedCall["status"], [tone: string, label?: string]> = {
  completed: ["fine"],
  running: ["busy", "running"],
  failed: ["refused", "failed"],
  unknown: ["degraded", "effect unknown"],
  aborted: ["degraded", "aborted, effect unknown"],
  denied: ["idle", "denied"],
  invalid: ["idle", "invalid, not sent"],
  skipped: ["idle", "not sent"],
};

interface Span {
  from: number;
  to: number;
  /** The time without a call that came before it, if that was long. */
  gap?: number;
}

/** What the viewer has unfolded. It outlasts a redrawing. */
export type Unfolded = Set<string>;

function isTroubled({ status }: RecordedCall): boolean {
  return status === "failed" || status === "unknown" || status === "aborted";
}

/** The calls that have been made, on one scale of time. */
export function timeline(run: ShownRun, unfolded: Unfolded): HTMLElement {
  const waiting = new Set(run.paused?.calls.map(({ id }) => id));
  const calls = run.toolCalls.filter(({ id }) => !waiting.has(id));
  if (calls.length === 0) return element("p", { class: "muted" }, run.endedAt ? "It made no call." : "No call yet.");
  const { spans, total } = scaleOf(calls, Date.now() - Date.parse(run.startedAt));
  const shown = calls.filter((call, at) => at < FIRST_CALLS || isTroubled(call) || unfolded.has("all"));
  const rows = shown.flatMap((call) => {
    const gap = spans.get(call)?.gap;
    const wait = gap && element("li", { class: "gap" }, `${duration(gap)} later`);
    return [wait || undefined, rowOf(call, barOf(spans.get(call), total), unfolded)];
  });
  const showAll = button(`Show all ${count(calls.length, "call")}`, () => {
    list.replaceWith(timeline(run, unfolded.add("all")));
  });
  const more = shown.length < calls.length && element("li", { class: "more" }, showAll);
  const list = element("ol", { class: "timeline" }, [...rows, more]);
  return list;
}

function scaleOf(calls: RecordedCall[], now: number): { spans: Map<RecordedCall, Span>; total: number } {
  const sent = calls.filter(({ startMs }) => startMs !== undefined);
  const spans = new Map<RecordedCall, Span>();
  let [leftOut, reached] = [0, 0];
  for (const call of sent.sort((a, b) => Number(a.startMs) - Number(b.startMs))) {
    const start = Number(call.startMs);
    const idle = start - reached;
    const gap = spans.size > 0 && idle > GAP_MS ? idle : undefined;
    if (gap || spans.size === 0) leftOut += idle;
    const end = call.status === "running" ? Math.max(now, start) : start + call.durationMs;
    spans.set(call, { from: start - leftOut, to: end - leftOut, gap });
    reached = Math.max(reached, end);
  }
  return { spans, total: Math.max(reached - leftOut, 1) };
}

function barOf(span: Span | undefined, total: number): HTMLElement[] {
  const bar = span && element("i");
  if (span && bar) {
    bar.style.setProperty("--from", String(span.from / total));
    bar.style.setProperty("--length", String((span.to - span.from) / total));
  }
  const took = element("span", { class: "took" }, span && duration(span.to - span.from));
  return [element("span", { class: "track" }, bar), took];
}

function rowOf(call: RecordedCall, bar: HTMLElement[], unfolded: Unfolded): HTMLElement {
  const { id, spelling, args, status, isWrite, approver } = call;
  const [tone, label] = CALL_STATES[status];
  const isAlarming = isWrite && isTroubled(call);
  const decision = approver && (status === "denied" ? `by ${approver}` : `approved by ${approver}`);
  const summary = element("summary", { "data-key": `call ${id}`, class: "stop" }, [
    element("span", { class: "what" }, [
      element("code", {}, plain(spelling)),
      isWrite && badge("write"),
      label && badge(label, isAlarming ? `${tone} strong` : tone),
      decision && element("span", { class: "approver" }, plain(decision)),
      element(
        "span",
        { class: "brief" },
        plain((stringifyJson(args) ?? "").slice(0, BRIEF_LENGTH).replace(/^\{\}$/, "")),
      ),
    ]),
    ...bar,
  ]);
  const details = element("details", {}, summary);
  const fill = (): void => void (details.open && details.childElementCount === 1 && details.append(detailsOf(call)));
  details.open = unfolded.has(id);
  details.addEventListener("toggle", () => {
    unfolded[details.open ? "add" : "delete"](id);
    fill();
  });
  fill();
  return element("li", { class: isAlarming ? `${tone} alarming` : tone }, details);
}

function detailsOf({ args, argsLength, result, error }: RecordedCall): HTMLElement {
  const cut = argsLength && `The history keeps only the start of these ${formatNumber(argsLength)} characters.`;
  return element("div", { class: "unfolded" }, [
    argumentsView(args),
    cut ? element("p", { class: "size" }, cut) : undefined,
    ...(result === undefined ? [] : [element("h4", {}, "Result"), valueView(result, "Result")]),
    ...(error ? [element("h4", {}, "Error"), element("p", { class: "message" }, plain(error))] : []),
  ]);
}
