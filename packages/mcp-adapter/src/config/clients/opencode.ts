import { dirname } from "node:path";
import type { ToolRule } from "@toolshape/policy";
import { isObject } from "@toolshape/schema-ast/internal";
import { unquoted } from "../check-entry.ts";
import { type Expand, expandEntry } from "../expand-entry.ts";
import { rulesUnder, withRules } from "../restrictions.ts";
import { EntryError } from "../server-config.ts";
import { lookUp, warnOfUnset } from "../variables.ts";
import { at, type Client, type EntryContext, tableAt, warnOfOwnRules } from "./client.ts";
import { opencodeLayers, projectFolderOf } from "./opencode-layers.ts";

export const opencode: Client = {
  name: "opencode",
  servers: opencodeServers,
  settings: opencodeLayers,

  translate({ command, environment, timeout, ...entry }, context) {
    const { document, path, name, settings, others } = context;
    const switches = settings.map((file) => at(opencodeServers(file), name, "enabled"));
    if (switches.findLast((isOn) => isOn != null) === false) return undefined;
    const [program, ...args] = [command].flat();
    const limit = unquoted(timeout ?? at(document, "mcp", "timeout") ?? at(document, "experimental", "mcp_timeout"));
    const translated = {
      command: program,
      args: args.length > 0 ? args : undefined,
      env: environment,
      ...(typeof limit === "number" ? { startupTimeout: limit, callTimeout: limit } : { timeout: limit }),
      ...entry,
    };
    return expandEntry(
      withRules(translated, toolRules(context)),
      braceVariables(context),
      projectFolderOf(path),
      others,
    );
  },
};

/** They stand under `mcp`, and since version 2 under `mcp.servers`. */
export function opencodeServers({ document }: { document: unknown }): Record<string, unknown> {
  const { servers, timeout: _, ...direct } = tableAt(document, "mcp");
  return { ...direct, ...tableAt(servers) };
}

function braceVariables({ env, path, warn, others }: EntryContext): Expand {
  return (text) =>
    text.replace(/\{(env|file):([^{}]+)\}/g, (_, kind, name) => {
      if (kind === "file") return others.readVariable(name, dirname(path));
      return lookUp(env, name) ?? warnOfUnset(name, "", warn);
    });
}

/** opencode calls a tool SERVER_TOOL, and lets the last matching rule decide. The default agent's rules come last. */
function toolRules(context: EntryContext): ToolRule[] {
  const { settings, name } = context;
  const documents = settings.map(({ document }) => document);
  const agent = String(documents.map((document) => at(document, "default_agent")).findLast(Boolean) ?? "build");
  const agents = documents.flatMap((document) =>
    ["agent", "agents", "mode"].flatMap((key) => Object.entries(tableAt(document, key))),
  );
  for (const [other, section] of agents) {
    const namesServer = writtenRules([section]).some(([tools]) => `${tools}_`.replace("*", "_").startsWith(`${name}_`));
    if (other !== agent && namesServer) warnOfOwnRules(context, `the agent "${other}"`);
  }
  const ofAgent = agents.filter(([other]) => other === agent).map(([, section]) => section);
  const rules = [documents, ofAgent]
    .flatMap(writtenRules)
    .map(([tools, action]) => ({ tools: tools === name ? `${name}_*` : String(tools), action }));
  const own = rulesUnder(`${name}_`, rules as ToolRule[]);
  if (own.every(({ action }) => ["allow", "ask", "deny"].includes(action))) return own;
  throw new EntryError('a "permission" for its tools must be "allow", "ask" or "deny"');
}

/**
 * Each as `[tools, action]`, from the layers' tops or from one agent's sections. opencode merges the layers by key, so a
 * later one changes a rule's action but not its place, and all `tools` come before any `permission`.
 */
function writtenRules(sections: unknown[]): unknown[][] {
  const switches = sections.flatMap((section) => Object.entries(tableAt(section, "tools")));
  const byKey = sections.flatMap((section) => {
    const permission = at(section, "permission");
    return Object.entries(typeof permission === "string" ? { "*": permission } : tableAt(permission));
  });
  const merged = new Map([
    ...switches.map(([tools, isOn]) => [tools, isOn === true ? "allow" : "deny"] as const),
    // An object holds rules by argument. A call of an MCP tool has the one argument "*".
    ...byKey
      .map(([tools, action]) => [tools, isObject(action) ? action["*"] : action] as const)
      .filter(([, action]) => action !== undefined),
  ]);
  const listed = sections
    .flatMap((section) => at(section, "permissions") ?? [])
    .filter((rule) => (at(rule, "resource") ?? "*") === "*" && at(rule, "effect") !== undefined);
  return [...merged, ...listed.map((rule) => [at(rule, "action"), at(rule, "effect")])];
}
