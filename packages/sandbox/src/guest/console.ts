import type { Limits } from "../limits.ts";
import { messageOf } from "../wire/message-of.ts";
import { ToHost } from "../wire/protocol.ts";
import { toJson } from "../wire/to-json.ts";
import { post } from "./bridge.ts";

const PLAIN_METHODS = ["log", "info", "debug", "trace", "dir", "table", "group"];

/** V8's own console has every method, and they do nothing. Each entry leaves at once, so that a crash loses none. */
export function captureConsole({ maxLogLength, maxLogEntries }: Limits): void {
  let room = maxLogLength;
  let entries = 0;
  let isFull = false;

  const write = (prefix: string, values: unknown[]): void => {
    if (isFull) return;
    const text = `${prefix}${values.map(show).join(" ")}`;
    const hasEntry = entries++ < maxLogEntries;
    isFull = !hasEntry || text.length > room;
    if (hasEntry) post(ToHost.log, `${text.slice(0, room)}`);
    room -= text.length;
    if (isFull)
      post(ToHost.log, `[logs cut off: the limit is ${maxLogEntries} entries and ${maxLogLength} characters]`);
  };

  const methods = console as unknown as Record<string, (...values: unknown[]) => void>;
  for (const name of PLAIN_METHODS) methods[name] = (...values) => write("", values);
  for (const name of ["warn", "error"]) methods[name] = (...values) => write(`[${name}] `, values);
  methods.assert = (holds, ...values) => {
    if (!holds) write("[error] ", ["Assertion failed", ...values]);
  };
}

function show(value: unknown): string {
  try {
    if (typeof value === "function") return `[Function ${value.name || "(anonymous)"}]`;
    return typeof value !== "object" || value instanceof Error ? String(value) : String(toJson(value));
  } catch (error) {
    return `[not shown: ${messageOf(error)}]`;
  }
}
