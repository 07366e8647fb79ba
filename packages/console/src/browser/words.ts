// Numbers, times and states as people say them.
import type { RunEntry, RunStatus } from "@toolshape/sandbox/history";
import { count } from "@toolshape/schema-ast/internal";
import { element, formatNumber } from "../ui/dom.ts";
import { badge } from "./view.ts";

export const RUN_STATES: Record<RunStatus, [label: string, tone: string]> = {
  running: ["Running", "busy"],
  paused: ["Waiting", "busy"],
  succeeded: ["Succeeded", "fine"],
  failed: ["Failed", "refused"],
  interrupted: ["Interrupted", "degraded"],
};

export function duration(ms: number): string {
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const minutes = Math.round(ms / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function lengthOf({ startedAt, endedAt }: RunEntry): string {
  return endedAt ? duration(Date.parse(endedAt) - Date.parse(startedAt)) : "";
}

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });

export function clock(iso: string): HTMLElement {
  return element("time", { datetime: iso, title: iso }, CLOCK.format(new Date(iso)));
}

export function dayOf(iso: string): string {
  const day = DAY.format(new Date(iso));
  return day === DAY.format(new Date()) ? "Today" : day;
}

export function callerName({ userName, user, caller }: RunEntry): string {
  return userName ?? user ?? caller.slice(0, 8);
}

export function stateOf({ status }: RunEntry): HTMLElement {
  const [label, tone] = RUN_STATES[status];
  return element("span", { class: `state ${tone}` }, label);
}

export function countsOf({ writes, failedCalls, unknownCalls }: RunEntry): (HTMLElement | false)[] {
  return [
    unknownCalls > 0 && badge(`${formatNumber(unknownCalls)} unknown`, "degraded strong"),
    failedCalls > 0 && badge(`${formatNumber(failedCalls)} failed`, "refused"),
    writes > 0 && badge(count(writes, "write")),
  ];
}
