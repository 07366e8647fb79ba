import { basename, dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { asClientsSpell } from "@toolshape/policy/internal";
import { isObject } from "@toolshape/schema-ast/internal";
import { AGENT_FOLDERS_DEPTH, type OtherFile } from "../other-files.ts";
import { type Entry, EntryError } from "../server-config.ts";
import { lookUp } from "../variables.ts";
import { claudeProjects } from "./claude-project.ts";
import { at, type Client, type ConfigFile, type EntryContext, tableAt, warnOfOwnRules } from "./client.ts";
import { listedServers, translateCommon } from "./common.ts";
import { claudeStateFile, projectFolders, systemFolder, userFolders } from "./places.ts";

const TOOL_EVENTS = ["PreToolUse", "PermissionRequest", "PostToolUse"];

export const claudeCode: Client = {
  name: "Claude Code",
  servers: listedServers,
  settings: claudeSettings,
  translate: (entry, context) => admitted(translateCommon(withHelperPlace(entry, context), context), context),
};

/** The settings of the administrator, the user and the project. What one of them denies, no other can allow. */
export function claudeSettings(file: ConfigFile, project = projectFolderOf(file)): OtherFile[] {
  const { path, env, others } = file;
  const isState = basename(path) === ".claude.json";
  const [state] = isState ? [file] : others.read(claudeStateFile(env));
  const projects = claudeProjects(state?.document, project);
  const folders = [...projectFolders(project), ...projects.map(({ folder }) => folder), dirname(path)];
  const inFolders = folders.flatMap((folder) =>
    ["settings.json", "settings.local.json"].map((name) => join(folder, ".claude", name)),
  );
  const all = [
    ...managedSettings(file),
    ...others.read(join(userFolders(env).claude, "settings.json"), ...inFolders),
    ...(state && !isState ? projects.map(({ settings }) => ({ path: state.path, document: settings })) : []),
  ];
  if (!isState) return all;
  // One who has turned down a project's server may well have their own of that name.
  return all.map((other) => ({ ...other, document: { ...tableAt(other.document), disabledMcpjsonServers: null } }));
}

/** The current folder, unless the file is another project's. */
function projectFolderOf({ path, cwd }: ConfigFile): string {
  const isAbove = join(cwd, "/").startsWith(join(dirname(path), "/"));
  return isAbove || basename(path) === ".claude.json" ? cwd : dirname(path);
}

function managedSettings({ others }: ConfigFile): OtherFile[] {
  const folder = systemFolder("claude");
  return [
    ...others.read(join(folder, "managed-settings.json")),
    ...others.readFolder(join(folder, "managed-settings.d"), ".json"),
  ];
}

/** A project's helper runs in that project. */
function withHelperPlace(entry: Entry, { path }: ConfigFile): Entry {
  const { headersHelper: command } = entry;
  const isOfProject = typeof command === "string" && basename(path) === ".mcp.json";
  return isOfProject ? { ...entry, headersHelper: { command, cwd: dirname(path) } } : entry;
}

/** The entry, unless `deniedMcpServers` or `allowedMcpServers` keep it out. They may name it by its command or address. */
export function admitted(entry: Entry, context: EntryContext): Entry | undefined {
  const { settings } = context;
  const managed = managedSettings(context);
  const isManagedOnly = managed.some(({ document }) => at(document, "allowManagedMcpServersOnly") === true);
  const denied = serverLists(settings, "deniedMcpServers").flat();
  const allowLists = serverLists(isManagedOnly ? managed : settings, "allowedMcpServers");
  // Where a list names any server of this kind by what it is, a name alone no longer admits one.
  const key = entry.url == null ? "serverCommand" : "serverUrl";
  const byKey = allowLists.flat().filter((listed) => key in listed);
  const allowed = byKey.length > 0 ? byKey : allowLists.flat();
  const isListed = (listed: Entry): boolean => namesServer(listed, entry, context);
  if (denied.some(isListed) || (allowLists.length > 0 && !allowed.some(isListed))) return undefined;
  warnOfGuardsLeftBehind(context);
  return entry;
}

function warnOfGuardsLeftBehind(context: EntryContext): void {
  const { name, settings, warn } = context;
  for (const { path, document } of settings) {
    for (const event of TOOL_EVENTS) {
      const hooks = [at(document, "hooks", event)].flat();
      if (hooks.some((hook) => mayMatchToolsOf(name, String(at(hook, "matcher"))))) {
        warn("ignored_key", `is guarded by a ${event} hook in ${path}, which only Claude Code runs`);
      }
    }
  }
  const mention = new RegExp(`${asClientsSpell(`mcp__${name}`)}(__|[^\\w-]|$)`);
  for (const { path, document } of agentsAndSkills(context)) {
    if (mention.test(String(document))) warnOfOwnRules(context, `the agent or skill in ${path}`);
  }
}

/** A skill's `allowed-tools` only spares its user a question, so those that have no more are passed over. */
function agentsAndSkills(file: ConfigFile): OtherFile[] {
  const ofProjects = projectFolders(projectFolderOf(file)).map((folder) => join(folder, ".claude"));
  return [...new Set([userFolders(file.env).claude, ...ofProjects])].flatMap((folder) => [
    ...file.others.readFolder(join(folder, "agents"), ".md", AGENT_FOLDERS_DEPTH),
    ...file.others
      .readFolder(join(folder, "skills"), "SKILL.md", 1)
      .filter(({ document }) => /^(disallowed-?tools|hooks):/im.test(String(document))),
  ]);
}

function serverLists(settings: OtherFile[], key: string): Entry[][] {
  return settings.flatMap(({ path, document }) => {
    const list = at(document, key);
    if (list == null) return [];
    if (Array.isArray(list) && list.every(isObject)) return [list];
    throw new EntryError(`"${key}" in ${path} must be a list of objects`);
  });
}

function namesServer({ serverName, serverCommand, serverUrl }: Entry, entry: Entry, context: EntryContext): boolean {
  const expand = (text: unknown): string =>
    String(text).replace(
      /\$\{(\w+)(?::-([^}]*))?\}/g,
      (all, name, fallback) => lookUp(context.env, name) ?? fallback ?? all,
    );
  if (Array.isArray(serverCommand)) {
    return isDeepStrictEqual(serverCommand.map(expand), [entry.command, entry.args ?? []].flat().map(String));
  }
  return serverUrl == null ? serverName === context.name : matchesAddress(expand(serverUrl), String(entry.url));
}

/** A `*` in the host does not reach into the path, and a pattern without a path stands for every path. */
function matchesAddress(pattern: string, address: string): boolean {
  const url = URL.parse(address);
  const [, origin = "", path = "/*"] = /^([^/]*\/\/[^/]*|[^/]*)(\/.*)?$/s.exec(pattern) ?? [];
  const matches = (part: string, text: string): boolean =>
    new RegExp(`^${part.replace(/\W/g, (sign) => (sign === "*" ? ".*" : `\\${sign}`))}$`, "s").test(text);
  if (!url) return false;
  const host = `${url.protocol}//${url.hostname.replace(/\.$/, "")}`;
  const withPort = `${host}:${url.port || (url.protocol === "https:" ? 443 : 80)}`;
  const origins = url.port && !/\/\/.*\*/.test(origin) ? [withPort] : [host, withPort];
  return origins.some((one) => matches(origin.toLowerCase(), one)) && matches(path, url.pathname + url.search);
}

/** A hook for all tools sees the gateway's too. One that names MCP tools, or a part of any name, no longer sees those behind it. */
function mayMatchToolsOf(server: string, matcher: string): boolean {
  return matcher.includes(`mcp__${server}`) || /mcp__[^|\w]+\w|(^\^?|[|(])\.[*+][^|\w]*\w/.test(matcher);
}
