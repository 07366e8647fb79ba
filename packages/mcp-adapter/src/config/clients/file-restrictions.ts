// What Gemini CLI, Claude Code and Copilot say about servers and tools outside the servers' own entries.
import type { ToolRule } from "@toolshape/policy";
import { letters } from "@toolshape/policy/internal";
import { rulesUnder, withRules } from "../restrictions.ts";
import { type Entry, EntryError } from "../server-config.ts";
import { at, type EntryContext } from "./client.ts";

const ALLOWED_SERVERS = ["mcp.allowed", "allowMCPServers"];
const EXCLUDED_SERVERS = ["mcp.excluded", "excludeMCPServers", "disabledMcpServers", "disabledMcpjsonServers"];

/** `servers` are all entries of the file. An exclusion that names none of them exactly holds for a near spelling. */
export function isSwitchedOff(name: string, servers: object, document: unknown): boolean {
  const isAllowed = (listed: string): boolean => listed.trim().toLowerCase() === name.toLowerCase();
  const isExcluded = (listed: string): boolean =>
    Object.hasOwn(servers, listed) ? listed === name : letters(listed) === letters(name);
  return settingsIn(document).some(
    (settings) =>
      listsAt(settings, ALLOWED_SERVERS).some((names) => !names.some(isAllowed)) ||
      listsAt(settings, EXCLUDED_SERVERS).flat().some(isExcluded),
  );
}

export function withFileRestrictions(entry: Entry, { name, document }: EntryContext): Entry {
  const rules = (action: ToolRule["action"], geminiKeys: string[], claudeKey: string): ToolRule[] => [
    ...listsAt(document, geminiKeys)
      .flat()
      .flatMap((tools) => geminiRules(name, { tools, action })),
    ...listsAt(document, [claudeKey])
      .flat()
      .flatMap((tools) => claudeRules(name, { tools, action })),
  ];
  return withRules(entry, [
    ...rules("ask", ["tools.confirmationRequired"], "permissions.ask"),
    ...rules("deny", ["tools.exclude", "excludeTools"], "permissions.deny"),
  ]);
}

/** Gemini knows a tool by its own name, as `mcp_SERVER_TOOL` and as `SERVER__TOOL`. */
function geminiRules(server: string, rule: ToolRule): ToolRule[] {
  return [rule, ...rulesUnder(`mcp_${server}_`, [rule]), ...rulesUnder(`${server}__`, [rule])];
}

/** Claude Code writes `mcp__SERVER__TOOL`, and `mcp__SERVER` for all tools of a server. */
function claudeRules(server: string, rule: ToolRule): ToolRule[] {
  return rulesUnder(`mcp__${server}__`, [rule, { ...rule, tools: `${rule.tools}__*` }]);
}

/** The file's own settings, and in ~/.claude.json those of the current folder. */
function settingsIn(document: unknown): unknown[] {
  return [document, at(document, "projects", process.cwd())];
}

/** The lists that are present among these keys. One that cannot be read must not pass for no restriction. */
function listsAt(settings: unknown, keys: string[]): string[][] {
  return keys.flatMap((key) => {
    const value = at(settings, ...key.split(".")) ?? at(settings, key);
    if (value == null) return [];
    if (Array.isArray(value) && value.every((name) => typeof name === "string")) return [value];
    throw new EntryError(`the file's "${key}" must be a list of strings`);
  });
}
