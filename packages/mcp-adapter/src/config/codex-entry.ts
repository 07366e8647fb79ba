import { isObject } from "@toolshape/schema-ast";
import { type Environment, lookUp, unsetVariable } from "./variables.ts";

/** Puts Codex's own keys into the common shape. Codex expands no `${VAR}`; its keys name variables instead. */
export function fromCodexEntry(entry: Record<string, unknown>, env: Environment): Record<string, unknown> {
  const forwarded = (Array.isArray(entry.env_vars) ? entry.env_vars : []).map((item) => item.name ?? item);
  const headerVariables = Object.entries(isObject(entry.env_http_headers) ? entry.env_http_headers : {});
  const headers = headerVariables.map(([header, name]) => [header, lookUp(env, String(name)) || undefined]);
  if (entry.bearer_token_env_var !== undefined) {
    const name = String(entry.bearer_token_env_var);
    const token = lookUp(env, name);
    // A token is easily pasted where its variable's name belongs.
    if (!token) throw unsetVariable(/^[A-Z_][A-Z\d_]*$/.test(name) ? name : 'named by "bearer_token_env_var"');
    headers.push(["Authorization", `Bearer ${token}`]);
  }
  return {
    ...entry,
    env: extend(
      entry.env,
      forwarded.map((name) => [name, lookUp(env, name)]),
      "written",
    ),
    headers: extend(entry.http_headers, headers, "added"),
    startupTimeout: toMilliseconds(entry.startup_timeout_sec) ?? entry.startup_timeout_ms,
    callTimeout: toMilliseconds(entry.tool_timeout_sec),
    enabledTools: entry.enabled_tools,
    disabledTools: entry.disabled_tools,
  };
}

/** A table with the pairs whose variable is set. A value that is no table is left for the entry's check to refuse. */
function extend(written: unknown, pairs: unknown[][], winner: "written" | "added"): unknown {
  const set = pairs.filter(([, value]) => value !== undefined);
  if (set.length === 0 || !isObject(written ?? {})) return written;
  const tables = [written, Object.fromEntries(set)];
  return Object.assign({}, ...(winner === "added" ? tables : tables.reverse()));
}

function toMilliseconds(seconds: unknown): unknown {
  return typeof seconds === "number" ? seconds * 1000 : seconds;
}
