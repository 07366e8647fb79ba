import { messageOf } from "../wire/message-of.ts";
import { ToHost } from "../wire/protocol.ts";
import { toJson } from "../wire/to-json.ts";
import { post } from "./bridge.ts";

const PLAIN_METHODS = ["log", "info", "debug", "trace", "dir", "table", "group"];

/** V8's own console has every method, and they do nothing. Each entry leaves at once, so that a crash loses none. */
export function captureConsole(): void {
  let hasRoom = true;
  const write = (prefix: string, values: unknown[]): void => {
    if (hasRoom) hasRoom = post(ToHost.log, `${prefix}${values.map(show).join(" ")}`);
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
