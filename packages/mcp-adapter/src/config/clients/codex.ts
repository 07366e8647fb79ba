import { basename, dirname, join } from "node:path";
import type { Restrictions, ToolRule } from "@toolshape/policy";
import { isObject } from "@toolshape/schema-ast/internal";
import * as z from "zod";
import { checked } from "../check-entry.ts";
import { warnOfIgnored } from "../ignored-keys.ts";
import { alsoRestricted, withRules } from "../restrictions.ts";
import { type Entry, EntryError } from "../server-config.ts";
import { lookUp, requiredVariable } from "../variables.ts";
import { at, type Client, type EntryContext, tableAt } from "./client.ts";
import { listedServers } from "./common.ts";
import { projectFolders, systemFolder, userFolders } from "./places.ts";

const NOT_A_NAME = "must be the name of a variable";
const NOT_SECONDS = "must be a number of seconds above zero";
const APPROVALS = { prompt: "ask", writes: "ask-writes", auto: "ask-risky", approve: "allow" } as const;

const variableName = z.string(NOT_A_NAME);
const listedName = z.union([variableName, z.object({ name: variableName }).transform(({ name }) => name)], NOT_A_NAME);
const variableNames = z.array(listedName, "must be a list of names of variables").default([]);
const seconds = z.coerce
  .number(NOT_SECONDS)
  .positive(NOT_SECONDS)
  .transform((value) => value * 1000)
  .optional();
const approval = z
  .enum(["prompt", "writes", "auto", "approve"], 'must be "prompt", "writes", "auto" or "approve"')
  .transform((mode) => APPROVALS[mode])
  .optional();
const toolSettings = z.looseObject(
  { approval_mode: approval, enabled: z.boolean("must be true or false").optional() },
  "must be a table",
);

const codexKeys = z.looseObject({
  env_vars: variableNames,
  http_headers_helper_env_vars: variableNames,
  env_http_headers: z.record(z.string(), variableName, "must be a table of names of variables").default({}),
  bearer_token_env_var: variableName.optional(),
  startup_timeout_sec: seconds,
  tool_timeout_sec: seconds,
  default_tools_approval_mode: approval,
  tools: z.record(z.string(), toolSettings, "must be a table of tools").default({}),
});

/** Codex expands no `${VAR}`; its keys name variables instead. */
export const codex: Client = {
  name: "Codex",
  servers: listedServers,

  /** Codex merges a project's entry and the user's. Only what the other restricts is taken, so it need not be trusted. */
  settings({ path, cwd, env, others }) {
    const users = join(userFolders(env).codex, "config.toml");
    if (path !== users) return basename(dirname(path)) === ".codex" ? others.read(users) : [];
    const ofProjects = projectFolders(cwd).map((folder) => join(folder, ".codex", "config.toml"));
    return others.read(...ofProjects.filter((other) => other !== path));
  },

  translate(entry, context) {
    const { document, name, env, settings, warn } = context;
    const overrides = settings.map((file) => tableAt(file.document, "mcp_servers", name));
    const hasLastWord = entry.enabled === true && dirname(context.path) !== userFolders(env).codex;
    const isOff = !hasLastWord && overrides.some(({ enabled }) => enabled === false);
    if (isOff || !meetsRequirements(entry, context)) return undefined;
    const {
      env_vars: forwarded,
      env_http_headers: headerVariables,
      bearer_token_env_var: tokenVariable,
      http_headers: fixedHeaders = {},
      http_headers_helper: helper,
      http_headers_helper_env_vars: forHelper,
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

    const valuesOf = (names: string[]): object => tableOf(names.map((variable) => [variable, lookUp(env, variable)]));
    const headersHelper =
      helper != null && forHelper.length > 0 ? { command: helper, env: valuesOf(forHelper) } : helper;
    const headers = Object.entries(headerVariables).map(([header, name]) => [header, lookUp(env, name) || undefined]);
    if (tokenVariable !== undefined)
      headers.push(["Authorization", `Bearer ${requiredVariable(tokenVariable, "bearer_token_env_var", env)}`]);
    for (const [tool, { approval_mode, enabled, ...others }] of Object.entries(tools)) {
      warnOfIgnored(others, {}, warn, `tools.${tool}.`);
    }
    const allHeaders = merge(rest.headers ?? {}, fixedHeaders, tableOf(headers));
    const hasOwnCredentials = Object.keys(tableAt(allHeaders)).some((header) => /^authorization$/i.test(header));
    const translated = {
      startupTimeout: startupTimeout ?? startupTimeoutMs,
      callTimeout,
      headersHelper,
      ...(rest.url != null &&
        !hasOwnCredentials &&
        !headersHelper && {
          oauthCallbackPort: at(document, "mcp_oauth_callback_port"),
          oauthCallbackUrl: at(document, "mcp_oauth_callback_url"),
        }),
      ...withRules(rest, approvalRules(defaultApproval, tools)),
      env: merge(valuesOf(forwarded), rest.env ?? {}),
      headers: allHeaders,
    };
    return alsoRestricted(translated, ...overrides.map(restrictionsIn));
  },
};

function approvalRules(
  byDefault: ToolRule["action"] | undefined,
  tools: z.infer<typeof codexKeys>["tools"],
): ToolRule[] {
  const rules = Object.entries(tools).map(([name, { approval_mode, enabled }]) => ({
    tools: name,
    action: enabled === false ? "deny" : approval_mode,
  }));
  return [{ tools: "*", action: byDefault }, ...rules].filter((rule): rule is ToolRule => rule.action !== undefined);
}

function restrictionsIn(override: Entry): Restrictions {
  const { default_tools_approval_mode: byDefault, tools } = checked(codexKeys, override);
  const { enabled_tools: enabledTools, disabled_tools: disabledTools } = override as Record<string, string[]>;
  return { enabledTools, disabledTools, toolRules: approvalRules(byDefault, tools) };
}

/** An administrator may list the only servers that Codex starts, each with its command or its address. */
function meetsRequirements(entry: Entry, { path, name, env, others }: EntryContext): boolean {
  const isCodexOwn = basename(dirname(path)) === ".codex" || dirname(path) === userFolders(env).codex;
  const [file] = isCodexOwn ? others.read(join(systemFolder("codex"), "requirements.toml")) : [];
  if (!file || at(file.document, "mcp_servers") == null) return true;
  const key = entry.url == null ? "command" : "url";
  const wanted = at(file.document, "mcp_servers", name, "identity", key);
  if (!isObject(wanted)) return wanted === entry[key];
  throw new EntryError(`${file.path} admits it by a pattern, which only Codex can check`, "unsupported_restriction");
}

/** As in Codex, a variable that is not set is passed over. */
function tableOf(pairs: unknown[][]): object {
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

/** A value that is no table is left for the entry's check to refuse. */
function merge(...tables: unknown[]): unknown {
  return tables.find((table) => !isObject(table)) ?? Object.assign({}, ...tables);
}
