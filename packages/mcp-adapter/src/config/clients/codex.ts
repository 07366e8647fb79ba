import type { ToolRule } from "@toolshape/policy";
import { isObject } from "@toolshape/schema-ast/internal";
import * as z from "zod";
import { checked } from "../check-entry.ts";
import { withRules } from "../restrictions.ts";
import { EntryError } from "../server-config.ts";
import { type Environment, lookUp, unsetVariable } from "../variables.ts";
import type { Client } from "./client.ts";
import { listedServers } from "./common.ts";

const NOT_A_NAME = "must be the name of a variable";
const NOT_SECONDS = "must be a number of seconds above zero";
const APPROVALS = { prompt: "ask", writes: "ask-writes", auto: "ask-risky", approve: "allow" } as const;

const variableName = z.string(NOT_A_NAME);
const listedName = z.union([variableName, z.object({ name: variableName }).transform(({ name }) => name)], NOT_A_NAME);
const seconds = z.coerce
  .number(NOT_SECONDS)
  .positive(NOT_SECONDS)
  .transform((value) => value * 1000)
  .optional();
const approval = z
  .enum(["prompt", "writes", "auto", "approve"], 'must be "prompt", "writes", "auto" or "approve"')
  .transform((mode) => APPROVALS[mode])
  .optional();
const toolSettings = z.object(
  { approval_mode: approval, enabled: z.boolean("must be true or false").optional() },
  "must be a table",
);

const codexKeys = z.looseObject({
  env_vars: z.array(listedName, "must be a list of names of variables").default([]),
  env_http_headers: z.record(z.string(), variableName, "must be a table of names of variables").default({}),
  bearer_token_env_var: variableName.optional(),
  startup_timeout_sec: seconds,
  tool_timeout_sec: seconds,
  default_tools_approval_mode: approval,
  tools: z.record(z.string(), toolSettings, "must be a table of tools").default({}),
});

/** Codex expands no `${VAR}`; its keys name variables instead. */
export const codex: Client = {
  servers: listedServers,

  translate(entry, { env }) {
    const {
      env_vars: forwarded,
      env_http_headers: headerVariables,
      bearer_token_env_var: tokenVariable,
      http_headers: fixedHeaders = {},
      startup_timeout_sec: startupTimeout,
      startup_timeout_ms: startupTimeoutMs,
      tool_timeout_sec: callTimeout,
      default_tools_approval_mode: defaultApproval,
      tools,
      environment_id: environment,
      experimental_environment: earlierEnvironment,
      ...rest
    } = checked(codexKeys, entry);
    if ((environment ?? earlierEnvironment ?? "local") !== "local") {
      throw new EntryError(
        "Codex starts it in another environment, which only Codex can reach",
        "unsupported_restriction",
      );
    }

    const variables = forwarded.map((name) => [name, lookUp(env, name)]);
    const headers = Object.entries(headerVariables).map(([header, name]) => [header, lookUp(env, name) || undefined]);
    if (tokenVariable !== undefined) headers.push(["Authorization", `Bearer ${readToken(tokenVariable, env)}`]);
    const rules = Object.entries(tools).map(([name, { approval_mode, enabled }]) => ({
      tools: name,
      action: enabled === false ? "deny" : approval_mode,
    }));
    const toolRules = [{ tools: "*", action: defaultApproval }, ...rules].filter(
      (rule): rule is ToolRule => rule.action !== undefined,
    );
    return {
      startupTimeout: startupTimeout ?? startupTimeoutMs,
      callTimeout,
      ...withRules(rest, toolRules),
      env: merge(tableOf(variables), rest.env ?? {}),
      headers: merge(rest.headers ?? {}, fixedHeaders, tableOf(headers)),
    };
  },
};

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
