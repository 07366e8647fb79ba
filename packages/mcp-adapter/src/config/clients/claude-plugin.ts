import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { isObject } from "@toolshape/schema-ast/internal";
import type { OtherFiles } from "../other-files.ts";
import { readJson } from "../syntax.ts";
import { lookUp } from "../variables.ts";
import { admitted, claudeSettings } from "./claude-code.ts";
import { at, type Client, type ConfigFile, tableAt } from "./client.ts";
import { listedServers, translateCommon } from "./common.ts";
import { withFileRestrictions } from "./file-restrictions.ts";

const MANIFEST = join(".claude-plugin", "plugin.json");
const SERVERS_FILE = ".mcp.json";

/** A plugin's manifest, or its .mcp.json. */
export function isPlugin({ document, path }: Pick<ConfigFile, "document" | "path">): boolean {
  if (isManifest(path) || /\$\{(CLAUDE_PLUGIN_|user_config\.)/.test(JSON.stringify(document ?? null))) return true;
  return basename(path) === SERVERS_FILE && existsSync(join(dirname(path), MANIFEST));
}

export const claudePlugin: Client = {
  settings: (file) => claudeSettings(file, file.cwd),

  servers({ document, path, cwd, others }) {
    const root = rootOf(path);
    const serversIn = (content: unknown): object => listedServers({ document: content, path: SERVERS_FILE, cwd });
    if (!isManifest(path)) return { ...serversIn(document) };
    // A manifest adds to the .mcp.json beside it: entries, the names of files, or a list of both.
    const parts = [others.has(join(root, SERVERS_FILE)) ? SERVERS_FILE : [], at(document, "mcpServers") ?? []].flat();
    const tables = parts.map((part) =>
      serversIn(typeof part === "string" ? readPart(resolve(root, part), others) : { mcpServers: part }),
    );
    return Object.fromEntries(tables.flatMap((table) => Object.entries(table)));
  },

  translate(entry, context) {
    const root = rootOf(context.path);
    const manifest = isManifest(context.path) ? context.document : manifestIn(root, context.others);
    const named = {
      CLAUDE_PLUGIN_ROOT: root,
      CLAUDE_PLUGIN_DATA: lookUp(context.env, "CLAUDE_PLUGIN_DATA") ?? dataFolder(root, at(manifest, "name")),
    };
    // Claude Code's rules know the server by its plugin too.
    const inRules = { ...context, name: `plugin_${at(manifest, "name") ?? basename(root)}_${context.name}` };
    const scope = { named, userConfig: tableAt(manifest, "userConfig") };
    const translated = translateCommon(withFileRestrictions(entry, inRules), context, scope);
    const { command, env = {}, headersHelper } = translated;
    if (command !== undefined && isObject(env)) translated.env = { ...named, ...env };
    if (typeof headersHelper === "string") translated.headersHelper = { command: headersHelper, cwd: root, env: named };
    return admitted(translated, context);
  },
};

function isManifest(path: string): boolean {
  return basename(path) === "plugin.json";
}

function rootOf(path: string): string {
  const folder = dirname(path);
  return basename(folder) === dirname(MANIFEST) ? dirname(folder) : folder;
}

function manifestIn(root: string, others: OtherFiles): unknown {
  return others.has(join(root, MANIFEST)) ? readPart(join(root, MANIFEST), others) : undefined;
}

function readPart(path: string, others: OtherFiles): unknown {
  return readJson(others.readText(path, "the plugin's file"), path);
}

/** Claude Code installs a plugin in cache/MARKETPLACE/PLUGIN/VERSION, and names its data folder after the first two. */
function dataFolder(root: string, name: unknown): string {
  const [, marketplace, plugin] = /plugins[/\\]cache[/\\]([^/\\]+)[/\\]([^/\\]+)/.exec(root) ?? [];
  const id = plugin ? `${plugin}@${marketplace}` : String(name ?? basename(root));
  return join(homedir(), ".claude", "plugins", "data", id.replace(/[^\w-]/g, "-"));
}
