import { basename, dirname, join } from "node:path";
import type { Restrictions, ToolRule } from "@toolshape/policy";
import { isObject } from "@toolshape/schema-ast/internal";
import { expandEntry } from "../expand-entry.ts";
import type { OtherFile } from "../other-files.ts";
import { alsoRestricted } from "../restrictions.ts";
import { type Entry, EntryError } from "../server-config.ts";
import { at, type Client, fromSeconds, tableAt, warnOfOwnRules } from "./client.ts";
import { projectOf, userFolders } from "./places.ts";

const ACTIONS = new Map<unknown, ToolRule["action"]>([
  ["allow", "allow"],
  ["confirm", "ask"],
  ["deny", "deny"],
]);

export const zed: Client = {
  name: "Zed",
  servers: ({ document }) => tableAt(document, "context_servers"),

  /** Only the user's file has the agent's rules, and a project's may switch the user's servers off. */
  settings({ path, cwd, env, others }) {
    const users = join(userFolders(env).zed, "settings.json");
    if (basename(dirname(path)) === ".zed") return others.read(users);
    return path === users ? others.read(join(cwd, ".zed", "settings.json")) : [];
  },

  translate({ command, timeout, ...entry }, context) {
    const { document, path, name, settings } = context;
    const isOff = (file: OtherFile): boolean => at(file.document, "context_servers", name, "enabled") === false;
    if (!projectOf(path) && settings.some(isOff)) return undefined;
    if (command == null && entry.url == null && entry.openapi == null) {
      throw new EntryError("it belongs to an extension, which only Zed can start");
    }
    for (const file of [context, ...settings]) {
      for (const [profile, rules] of Object.entries(tableAt(file.document, "agent", "profiles"))) {
        const hasSwitches = Object.keys(tableAt(rules, "context_servers", name, "tools")).length > 0;
        if (hasSwitches && profile !== defaultProfile(file.document))
          warnOfOwnRules(context, `the profile "${profile}"`);
      }
    }
    // Earlier versions nest the command line.
    const { path: program, ...line }: Entry = isObject(command) ? command : { path: command };
    const translated = {
      callTimeout: fromSeconds(timeout ?? at(document, "context_server_timeout")),
      ...entry,
      ...line,
      command: program,
    };
    const restrictions = [context, ...settings].map(({ document }) => ({
      ...profileTools(document, name),
      toolRules: permissionRules(document, name),
    }));
    // Zed has no variables.
    return expandEntry(alsoRestricted(translated, ...restrictions), (text) => text, projectOf(path), context.others);
  },
};

/** `agent.tool_permissions`, where a tool is called `mcp:SERVER:TOOL`. */
function permissionRules(document: unknown, name: string): ToolRule[] {
  const permissions = tableAt(document, "agent", "tool_permissions");
  const prefix = `mcp:${name}:`;
  const own = Object.entries(tableAt(permissions, "tools"))
    .filter(([tool]) => tool.startsWith(prefix))
    .map(([tool, permission]) => [tool.slice(prefix.length), permission] as const);
  return [["*", permissions] as const, ...own].flatMap(([tools, permission]) => {
    const mode = at(permission, "default");
    const action = ACTIONS.get(mode);
    if (mode != null && !action)
      throw new EntryError('a permission for its tools must be "allow", "confirm" or "deny"');
    return action ? [{ tools, action }] : [];
  });
}

function defaultProfile(document: unknown): string {
  return String(at(document, "agent", "default_profile") ?? "write");
}

/** The tools that the agent's default profile switches on or off. */
function profileTools(document: unknown, name: string): Restrictions {
  const profileName = defaultProfile(document);
  const profile = at(document, "agent", "profiles", profileName);
  const switches = Object.entries(tableAt(profile, "context_servers", name, "tools"));
  const named = (isOn: boolean): string[] =>
    switches.filter(([, value]) => (value === true) === isOn).map(([tool]) => tool);
  // Of Zed's own profiles, "ask" and "minimal" have no server's tools.
  const hasAll = at(profile, "enable_all_context_servers") ?? profileName === "write";
  return hasAll ? { disabledTools: named(false) } : { enabledTools: named(true) };
}
