import { basename, dirname, join } from "node:path";
import type { ToolRule } from "@toolshape/policy";
import { isObject } from "@toolshape/schema-ast/internal";
import { unquoted } from "../check-entry.ts";
import { type Expand, expandEntry } from "../expand-entry.ts";
import { readVariableFile } from "../named-file.ts";
import { rulesUnder, withRules } from "../restrictions.ts";
import { EntryError } from "../server-config.ts";
import { lookUp, warnOfUnset } from "../variables.ts";
import { at, type Client, type EntryContext, tableAt, warnOfOwnRules } from "./client.ts";
import { projectFolders, projectOf, userFolders } from "./places.ts";

const FILE_NAMES = ["opencode.json", "opencode.jsonc"];

export const opencode: Client = {
  name: "opencode",
  servers: opencodeServers,

  /** All its files in the order in which it merges them, so with the named one among them. */
  settings({ document, path, cwd, env, others }) {
    const inProject = projectFolders(projectFolderOf(path) ?? cwd).flatMap((folder) => [
      folder,
      join(folder, ".opencode"),
    ]);
    const paths = [userFolders(env).opencode, ...inProject].flatMap((folder) =>
      FILE_NAMES.map((name) => join(folder, name)),
    );
    if (!FILE_NAMES.includes(basename(path))) return [{ path, document }];
    return [...new Set(paths.includes(path) ? paths : [path, ...paths])].flatMap((one) =>
      one === path ? { path, document } : others.read(one),
    );
  },

  translate({ command, environment, timeout, ...entry }, context) {
    const { document, path, name, settings } = context;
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
    return expandEntry(withRules(translated, toolRules(context)), braceVariables(context), projectFolderOf(path));
  },
};

/** The file in ~/.config/opencode is for every project. */
function projectFolderOf(path: string): string | undefined {
  const folder = dirname(path);
  return projectOf(path) ?? (/^\.?opencode$/.test(basename(folder)) ? undefined : folder);
}

/** They stand under `mcp`, and since version 2 under `mcp.servers`. */
export function opencodeServers({ document }: { document: unknown }): Record<string, unknown> {
  const { servers, timeout: _, ...direct } = tableAt(document, "mcp");
  return { ...direct, ...tableAt(servers) };
}

function braceVariables({ env, path, warn }: EntryContext): Expand {
  return (text) =>
    text.replace(/\{(env|file):([^{}]+)\}/g, (_, kind, name) => {
      if (kind === "file") return readVariableFile(name, dirname(path));
      return lookUp(env, name) ?? warnOfUnset(name, "", warn);
    });
}

/** opencode calls a tool SERVER_TOOL, and lets the last matching rule decide. The default agent's rules come last. */
function toolRules(context: EntryContext): ToolRule[] {
  const { settings, name } = context;
  const documents = settings.map(({ document }) => document);
  const agent = String(documents.map((document) => at(document, "default_agent")).findLast(Boolean) ?? "build");
  const agents = documents.flatMap((document) =>
    ["agent", "agents"].flatMap((key) => Object.entries(tableAt(document, key))),
  );
  for (const [other, section] of agents) {
    const namesServer = writtenRules(section).some(([tools]) => `${tools}_`.replace("*", "_").startsWith(`${name}_`));
    if (other !== agent && namesServer) warnOfOwnRules(context, `the agent "${other}"`);
  }
  const ofAgent = agents.filter(([other]) => other === agent).map(([, section]) => section);
  const written = [...documents, ...ofAgent].flatMap(writtenRules);
  // An object holds rules by argument. A call of an MCP tool has the one argument "*".
  const rules = written
    .map(([tools, action]) => ({
      tools: tools === name ? `${name}_*` : String(tools),
      action: isObject(action) ? action["*"] : action,
    }))
    .filter(({ action }) => action !== undefined);
  const own = rulesUnder(`${name}_`, rules as ToolRule[]);
  if (own.every(({ action }) => ["allow", "ask", "deny"].includes(action))) return own;
  throw new EntryError('a "permission" for its tools must be "allow", "ask" or "deny"');
}

/** Each as `[tools, action]`, from the top of the file or from an agent. */
function writtenRules(section: unknown): unknown[][] {
  const permission = at(section, "permission");
  const permissions = at(section, "permissions");
  return [
    ...Object.entries(tableAt(section, "tools")).map(([tools, isOn]) => [tools, isOn === true ? "allow" : "deny"]),
    ...Object.entries(typeof permission === "string" ? { "*": permission } : tableAt(permission)),
    ...(Array.isArray(permissions) ? permissions : [])
      .filter((rule) => (at(rule, "resource") ?? "*") === "*")
      .map((rule) => [at(rule, "action"), at(rule, "effect")]),
  ];
}
