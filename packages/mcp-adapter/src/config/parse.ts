import { homedir } from "node:os";
import { basename, dirname, resolve } from "node:path";
import { type Diagnostic, isObject } from "@toolshape/schema-ast";
import { fromCodexEntry } from "./codex-entry.ts";
import { readEntries } from "./entries.ts";
import { fromJsonEntry } from "./json-entry.ts";
import type { McpServerConfig } from "./server-config.ts";
import { isToml, readJson, readToml } from "./syntax.ts";

export interface ParseOptions {
  /** Named in messages. It also tells TOML from JSON, and where the workspace folder is. */
  fileName?: string;
  /** Where variables are looked up. The default is `process.env`. */
  env?: Record<string, string | undefined>;
}

export interface McpConfig {
  /** The enabled servers, with their variables replaced. */
  mcpServers: Record<string, McpServerConfig>;
  /** One error for each entry that was left out. */
  diagnostics: Diagnostic[];
}

/**
 * Reads a configuration as Claude Desktop, Claude Code, Cursor, VS Code or Codex saves it.
 * @throws if its syntax is broken or it lists no server.
 */
export function parseMcpConfig(text: string, { fileName, env = process.env }: ParseOptions = {}): McpConfig {
  const source = fileName ?? "The configuration";
  const content = text.replace(/^\uFEFF/, "");
  const isCodex = isToml(content, fileName);
  const document = (isCodex ? readToml : readJson)(content, source);
  const entries = listedServers(document);
  if (Object.keys(entries).length === 0) {
    const expected = isCodex ? "a [mcp_servers.NAME] table" : 'an object of them under "mcpServers" or "servers"';
    throw new Error(`${source} lists no MCP servers: expected ${expected}.`);
  }

  const project = projectOf(fileName);
  const inputs = at(document, "inputs") ?? at(document, "mcp", "inputs");
  const scope = { env, inputs, workspaceFolder: project ?? process.cwd() };
  const diagnostics: Diagnostic[] = [];
  const servers = readEntries(
    entries,
    (diagnostic) => diagnostics.push(diagnostic),
    (entry) => (isCodex ? fromCodexEntry(entry, env) : fromJsonEntry({ cwd: project, ...entry }, scope)),
  );
  return { mcpServers: Object.fromEntries(servers), diagnostics };
}

/** The entries in every place where a client keeps them. A later place overrides an earlier one. */
function listedServers(document: unknown): Record<string, unknown> {
  // Claude Code keeps each project's own servers in ~/.claude.json.
  const project = at(document, "projects", process.cwd());
  const places = [
    at(document, "mcp_servers"),
    at(document, "mcp", "servers"),
    at(document, "mcp.servers"),
    at(document, "servers"),
    at(document, "mcpServers"),
    at(project, "mcpServers"),
  ];
  const switchedOff = at(project, "disabledMcpServers");
  const entries = places.filter(isObject).flatMap((place) => Object.entries(place));
  return Object.fromEntries(entries.filter(([name]) => !(Array.isArray(switchedOff) && switchedOff.includes(name))));
}

/** The folder that an editor has open when it reads this file, and in which it starts the servers. */
function projectOf(fileName: string | undefined): string | undefined {
  if (fileName === undefined) return undefined;
  const folder = dirname(resolve(fileName));
  const isInProject = [".vscode", ".cursor"].includes(basename(folder)) && dirname(folder) !== homedir();
  return isInProject ? dirname(folder) : undefined;
}

function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((parent, key) => (isObject(parent) ? parent[key] : undefined), value);
}
