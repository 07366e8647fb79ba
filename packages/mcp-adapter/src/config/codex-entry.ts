import { isObject } from "@toolshape/schema-ast";
import * as z from "zod";
import { checked, EntryError } from "./server-config.ts";
import { type Environment, lookUp, unsetVariable } from "./variables.ts";

const NOT_A_NAME = "must be the name of a variable";
const variableName = z.string(NOT_A_NAME);
const listedName = z.union([variableName, z.object({ name: variableName }).transform(({ name }) => name)], NOT_A_NAME);
const variableNames = z.object({
  env_vars: z.array(listedName, "must be a list of names of variables").optional(),
  env_http_headers: z.record(z.string(), variableName, "must be a table of names of variables").optional(),
  bearer_token_env_var: variableName.optional(),
});

/** Puts Codex's own keys into the common shape. Codex expands no `${VAR}`; its keys name variables instead. */
export function fromCodexEntry(entry: Record<string, unknown>, env: Environment): Record<string, unknown> {
  const {
    env_vars: forwarded = [],
    env_http_headers: headerVariables = {},
    bearer_token_env_var: tokenVariable,
  } = checked(variableNames, entry);
  const variables = forwarded.map((name) => [name, lookUp(env, name)]);
  const headers = Object.entries(headerVariables).map(([header, name]) => [header, lookUp(env, name) || undefined]);
  if (tokenVariable !== undefined) headers.push(["Authorization", `Bearer ${readToken(tokenVariable, env)}`]);
  return {
    ...entry,
    env: merge(tableOf(variables), entry.env ?? {}),
    headers: merge(entry.http_headers ?? {}, tableOf(headers)),
    startupTimeout: millisecondsAt(entry, "startup_timeout_sec") ?? entry.startup_timeout_ms,
    callTimeout: millisecondsAt(entry, "tool_timeout_sec"),
    enabledTools: entry.enabled_tools,
    disabledTools: entry.disabled_tools,
  };
}

function readToken(variable: string, env: Environment): string {
  const token = lookUp(env, variable);
  if (token) return token;
  // A token is easily pasted where its variable's name belongs.
  throw unsetVariable(/^[A-Z_][A-Z\d_]*$/.test(variable) ? variable : 'named by "bearer_token_env_var"');
}

/** As in Codex, a variable that is not set is passed over. */
function tableOf(pairs: unknown[][]): object {
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

/** A value that is no table is left for the entry's check to refuse. */
function merge(...tables: unknown[]): unknown {
  return tables.find((table) => !isObject(table)) ?? Object.assign({}, ...tables);
}

function millisecondsAt(entry: Record<string, unknown>, key: string): number | undefined {
  if (entry[key] === undefined) return undefined;
  const seconds = Number(entry[key]);
  if (seconds > 0) return seconds * 1000;
  throw new EntryError(`"${key}" must be a number of seconds above zero`);
}
