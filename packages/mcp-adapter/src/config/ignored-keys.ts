import { isObject } from "@toolshape/schema-ast/internal";
import { type Entry, EntryError, type Warn } from "./server-config.ts";

/** Labels, a client's own bookkeeping, and what only spares its user a question. */
const WITHOUT_EFFECT = new Set(
  [
    "disabled enabled type name id title description icon version gallery source metadata comment note notes",
    "autoApprove alwaysAllow trust oauth.enabled supports_parallel_tool_calls deferTools disableToolCache alwaysLoad",
  ].flatMap((line) => line.split(" ")),
);
/** Switches that clients write out when they are off. Off, any other may well take something away. */
const OFF_BY_DEFAULT = new Set(["sandboxEnabled", "sandbox", "required", "remote", "timeout"]);
const COMMENT = /^(_|\$|\/\/|#)/;
const HINTS = new Map([["timeout", 'Clients differ in its unit; write "callTimeout" in milliseconds.']]);

/** @throws for a restriction that only the entry's own client can enforce. */
export function refuseUnenforced(entry: Entry): void {
  const key = ["sandboxEnabled", "sandbox"].find((candidate) => saysSomething(entry[candidate]));
  if (!key) return;
  const problem = `"${key}" confines it to a sandbox that only its own client has, and here it would run unconfined`;
  throw new EntryError(problem, "unsupported_restriction");
}

/** Warns of each key of `entry` that did not reach `config`, unless it changes nothing. */
export function warnOfIgnored(entry: Entry, config: object, warn: Warn, prefix = ""): void {
  for (const [key, value] of Object.entries(entry)) {
    const kept = Object.hasOwn(config, key) ? (config as Entry)[key] : undefined;
    if (key === "oauth" && isObject(value) && isObject(kept)) warnOfIgnored(value, kept, warn, "oauth.");
    const isStated = saysSomething(value) || ((value === false || value === 0) && !OFF_BY_DEFAULT.has(key));
    if (kept !== undefined || !isStated || WITHOUT_EFFECT.has(prefix + key) || COMMENT.test(key)) continue;
    warn("ignored_key", `has the key ${JSON.stringify(prefix + key)}, which is ignored`, HINTS.get(key));
  }
}

/** The keys at the top of a file that its author may expect to hold. */
export function ignoredAtTop(document: unknown): string[] {
  const keys = ["enabledTools", "disabledTools", "readOnlyTools", "toolRules", "imports"];
  return keys.filter((key) => isObject(document) && saysSomething(document[key]));
}

function saysSomething(value: unknown): boolean {
  return typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);
}
