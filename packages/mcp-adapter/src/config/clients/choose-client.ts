import { basename, dirname } from "node:path";
import { isObject } from "@toolshape/schema-ast/internal";
import { claudeCode } from "./claude-code.ts";
import { claudePlugin, isPlugin } from "./claude-plugin.ts";
import { at, type Client, type ConfigFile, tableAt } from "./client.ts";
import { cline, common, copilot } from "./common.ts";
import { cursor } from "./cursor.ts";
import { gemini } from "./gemini.ts";
import { MCPORTER_KEYS, mcporter } from "./mcporter.ts";
import { opencode, opencodeServers } from "./opencode.ts";
import { zed } from "./zed.ts";

/** Who saved a JSON file: by where its servers stand, by its name, or by keys that only one client writes. */
export function chooseClient(file: Pick<ConfigFile, "document" | "path">): Client {
  const { document, path } = file;
  const [name, folder] = [basename(path), basename(dirname(path))];
  const entries = Object.values(tableAt(document, "mcpServers")).filter(isObject);

  // Its entries may have the keys of any other client, since it imports them.
  if (/^mcporter\.jsonc?$/.test(name)) return mcporter;
  if (isObject(at(document, "context_servers"))) return zed;
  if (Object.values(opencodeServers(file)).some(isOpencodeEntry) || /^opencode\.jsonc?$/.test(name)) return opencode;
  if (isPlugin(file)) return claudePlugin;
  if (name === "cline_mcp_settings.json") return cline;
  const hasCopilotKeys = entries.some(({ type, tools }) => type === "local" || Array.isArray(tools));
  if (folder === ".copilot" || (name === "mcp-config.json" && hasCopilotKeys)) return copilot;
  const isSettings = name === "settings.json" && entries.length > 0 && folder !== ".claude";
  if (folder === ".gemini" || name === "gemini-extension.json" || isSettings) return gemini;
  if (name === ".mcp.json" || name === ".claude.json") return claudeCode;
  if (folder === ".cursor") return cursor;
  if (entries.some((entry) => !("openapi" in entry) && MCPORTER_KEYS.some((key) => key in entry))) return mcporter;
  return common;
}

function isOpencodeEntry(entry: unknown): boolean {
  return isObject(entry) && (Array.isArray(entry.command) || entry.type === "remote");
}
