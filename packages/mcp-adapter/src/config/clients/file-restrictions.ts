// What Gemini CLI, Claude Code, Cursor and Copilot say about servers and tools outside the servers' own entries.
import type { ToolRule } from "@toolshape/policy";
import { letters } from "@toolshape/policy/internal";
import { alsoRestricted, rulesUnder, withRules } from "../restrictions.ts";
import { type Entry, EntryError } from "../server-config.ts";
import { claudeProjects } from "./claude-project.ts";
import { at, type EntryContext } from "./client.ts";

const ALLOWED_SERVERS = ["mcp.allowed", "allowMCPServers"];
const EXCLUDED_SERVERS = ["mcp.excluded", "excludeMCPServers", "disabledMcpServers", "disabledMcpjsonServers"];

/** Without a path, it is a part of the named file. */
type Settings = { document: unknown; path?: string };

/** An exclusion that names no entry exactly holds for a near spelling. */
export function isSwitchedOff({ name, entries, document, cwd, settings }: EntryContext): boolean {
  const isAllowed = (listed: string): boolean => listed.trim().toLowerCase() === name.toLowerCase();
  const isExcluded = (listed: string): boolean =>
    Object.hasOwn(entries, listed) ? listed === name : letters(listed) === letters(name);
  const projects = claudeProjects(document, cwd).map((project) => ({ document: project.settings }));
  return [{ document }, ...projects, ...settings].some(
    (file) =>
      listsAt(file, ALLOWED_SERVERS).some((names) => !names.some(isAllowed)) ||
      listsAt(file, EXCLUDED_SERVERS).flat().some(isExcluded),
  );
}

export function withFileRestrictions(entry: Entry, { name, document, settings }: EntryContext): Entry {
  const elsewhere = settings.map((file) => ({ toolRules: rulesIn(file, name) }));
  return alsoRestricted(withRules(entry, rulesIn({ document }, name)), ...elsewhere);
}

function rulesIn(file: Settings, server: string): ToolRule[] {
  const rules = (action: ToolRule["action"], geminiKeys: string[], permissionKey: string): ToolRule[] => [
    ...listsAt(file, geminiKeys)
      .flat()
      .flatMap((tools) => geminiRules(server, { tools, action })),
    ...listsAt(file, [permissionKey])
      .flat()
      .flatMap((tools) => permissionRules(server, { tools, action })),
  ];
  return [
    ...rules("ask", ["tools.confirmationRequired"], "permissions.ask"),
    ...rules("deny", ["tools.exclude", "excludeTools"], "permissions.deny"),
  ];
}

/** Gemini knows a tool by its own name, as `mcp_SERVER_TOOL` and as `SERVER__TOOL`. */
function geminiRules(server: string, rule: ToolRule): ToolRule[] {
  return [rule, ...rulesUnder(`mcp_${server}_`, [rule]), ...rulesUnder(`${server}__`, [rule])];
}

/** Claude Code writes `mcp__SERVER__TOOL`, and `mcp__SERVER` for all tools of a server. Cursor writes `Mcp(SERVER:TOOL)`. */
function permissionRules(server: string, { tools: written, action }: ToolRule): ToolRule[] {
  const [, inCursor] = /^mcp\((.+)\)$/i.exec(written.trim()) ?? [];
  // A rule for some of a tool's arguments holds for the whole tool.
  const tools = inCursor ?? written.trim().replace(/\(.*\)$/s, "");
  const [prefix, separator] = inCursor ? [`${server}:`, ":"] : [`mcp__${server}__`, "__"];
  return rulesUnder(prefix, [
    { tools, action },
    { tools: `${tools}${separator}*`, action },
  ]);
}

/** The lists that are present among these keys. One that cannot be read must not pass for no restriction. */
function listsAt({ document, path }: Settings, keys: string[]): string[][] {
  return keys.flatMap((key) => {
    const value = at(document, ...key.split(".")) ?? at(document, key);
    if (value == null) return [];
    if (Array.isArray(value) && value.every((name) => typeof name === "string")) return [value];
    throw new EntryError(`${path ? `"${key}" in ${path}` : `the file's "${key}"`} must be a list of strings`);
  });
}
