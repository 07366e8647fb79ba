import { basename, dirname } from "node:path";
import { isObject } from "@toolshape/schema-ast/internal";
import { claudePlugin, isPlugin } from "./claude-plugin.ts";
import { at, type Client, type ConfigFile, tableAt } from "./client.ts";
import { cline, common, copilot, gemini, likeGeminiOrCopilot } from "./common.ts";
import { opencode, opencodeServers } from "./opencode.ts";
import { zed } from "./zed.ts";

/** Who saved a JSON file: by where its servers stand, by its name, or by keys that only one client writes. */
export function chooseClient(file: ConfigFile): Client {
  const { document, path } = file;
  const [name, folder] = [basename(path), basename(dirname(path))];
  const entries = Object.values(tableAt(document, "mcpServers")).filter(isObject);
  const has = (...keys: string[]): boolean => entries.some((entry) => keys.some((key) => key in entry));

  if (isObject(at(document, "context_servers"))) return zed;
  if (Object.values(opencodeServers(file)).some(isOpencodeEntry) || /^opencode\.jsonc?$/.test(name)) return opencode;
  if (isPlugin(file)) return claudePlugin;
  if (name === "cline_mcp_settings.json") return cline;
  const hasCopilotKeys = entries.some(({ type, tools }) => type === "local" || Array.isArray(tools));
  if (folder === ".copilot" || (name === "mcp-config.json" && hasCopilotKeys)) return copilot;
  const isSettings = name === "settings.json" && entries.length > 0 && folder !== ".claude";
  if (folder === ".gemini" || name === "gemini-extension.json" || isSettings) return gemini;
  return hasCopilotKeys || has("httpUrl", "includeTools", "excludeTools", "trust") ? likeGeminiOrCopilot : common;
}

function isOpencodeEntry(entry: unknown): boolean {
  return isObject(entry) && (Array.isArray(entry.command) || entry.type === "remote");
}
