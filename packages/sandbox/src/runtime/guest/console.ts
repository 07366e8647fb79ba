import { messageOf, toJsonValue } from "@toolshape/schema-ast/internal";
import { ToHost } from "../wire/protocol.ts";
import { post } from "./bridge.ts";

const PLAIN_METHODS = ["log", "info", "debug", "trace", "dir", "table", "group"];

const { stringify } = JSON;

let hasRoom = true;
let held: string[] | undefined;

/** Keeps further entries back, since the code that writes them may turn out not to count. */
export function holdLogs(): void {
  held = [];
}

export function releaseLogs(): void {
  if (!held) return;
  const entries = held;
  held = undefined;
  for (const entry of entries) hasRoom &&= post(ToHost.log, entry);
}

function write(prefix: string, values: unknown[]): void {
  if (!hasRoom) return;
  const entry = `${prefix}${values.map(show).join(" ")}`;
  if (held) held.push(entry);
  else hasRoom = post(ToHost.log, entry);
}

/** V8's own console has every method, and they do nothing. Each entry leaves at once, so that a crash loses none. */
export function captureConsole(): void {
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
    return typeof value !== "object" || value instanceof Error ? String(value) : String(stringify(toJsonValue(value)));
  } catch (error) {
    return `[not shown: ${messageOf(error)}]`;
  }
}
