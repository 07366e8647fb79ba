import { type History, historyIn, type RecordedCall, type RunEntry, type RunRecord } from "@toolshape/sandbox/history";
import { stringifyJson } from "@toolshape/schema-ast";
import { count } from "@toolshape/schema-ast/internal";
import { findRun } from "../find-run.ts";
import { assertStoreExists, withStore } from "../store.ts";
import { describeCall } from "../terminal/calls.ts";
import { printNote } from "../terminal/messages.ts";
import { printJson, printResult } from "../terminal/output.ts";

interface RunsOptions {
  id?: string;
  limit?: number;
  format: "text" | "json";
  store?: string;
}

const STATUS_WIDTH = "interrupted".length;

/** Whoever can open the store can read all of it, so this shows every caller's runs. */
export default async function runs({ id, limit, format, store: location }: RunsOptions): Promise<number> {
  assertStoreExists(location);
  return withStore(location, async (store) => {
    const history = historyIn(store);
    // An export must not lack runs unasked.
    const most = limit ?? (format === "json" ? Infinity : undefined);
    const found = id === undefined ? await history.list({ limit: most }) : await findRun(history, id);
    if (format === "json") printJson(Array.isArray(found) ? await inFull(history, found) : found);
    else if (!Array.isArray(found)) printResult(describeRun(found));
    else if (found.length === 0) printNote("The store holds no runs.");
    else printResult(found.map((entry) => `${describeEntry(entry)}\n`).join(""));
    return 0;
  });
}

/** An export is for audits, which need each call and who decided it. */
async function inFull(history: History, entries: RunEntry[]): Promise<RunEntry[]> {
  return Promise.all(entries.map(async (entry) => (await history.get(entry.caller, entry.id)) ?? entry));
}

function describeEntry({ id, startedAt, status, user, tools, writes, failedCalls, unknownCalls }: RunEntry): string {
  const calls = Object.entries(tools).map(([spelling, times]) => `${spelling} ×${times}`);
  const remarks = [
    writes > 0 && count(writes, "write"),
    failedCalls > 0 && `${failedCalls} failed`,
    unknownCalls > 0 && `${unknownCalls} unknown`,
  ].filter(Boolean);
  const columns = [
    id,
    startedAt.replace(/\.\d+/, ""),
    status.padEnd(STATUS_WIDTH),
    user,
    calls.join(", ") || "no calls",
  ];
  return columns.filter(Boolean).join("  ") + (remarks.length > 0 ? ` (${remarks.join(", ")})` : "");
}

function describeRun(record: RunRecord): string {
  const { code, toolCalls, logs, output, error } = record;
  const sections = {
    Script: code.trimEnd(),
    Calls: toolCalls.map(describeRecorded).join("\n"),
    Logs: logs.join("\n"),
    Output: stringifyJson(output, 2),
    Error: error && `${error.message} [${error.code}]`,
  };
  const shown = Object.entries(sections).flatMap(([title, text]) =>
    text ? [`\n${title}:\n${text.replace(/^/gm, "  ")}\n`] : [],
  );
  return `${describeEntry(record)}\n${shown.join("")}`;
}

function describeRecorded(call: RecordedCall, index: number): string {
  const { status, approver, result, error } = call;
  const details = [approver && `decided by ${approver}`, result !== undefined && `→ ${stringifyJson(result)}`, error];
  const lines = details.flatMap((detail) => (detail ? [detail.replace(/^/gm, "   ")] : []));
  return [`${index + 1}. ${status}: ${describeCall(call, Infinity)}`, ...lines].join("\n");
}
