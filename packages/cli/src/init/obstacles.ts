// Why a server has to stay in its client's file.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { McpConfig } from "@toolshape/mcp-adapter";
import { at, projectFolders, readToml, tableAt } from "@toolshape/mcp-adapter/internal";
import { stringifyJson } from "@toolshape/schema-ast";
import type { ClientFile } from "./client-files.ts";
import { wordsOf } from "./gateway-entry.ts";

interface Candidate {
  name: string;
  entry: unknown;
  /** What the gateway would make of it. */
  config: McpConfig;
}

export function obstacleTo(
  { name, entry, config }: Candidate,
  file: ClientFile,
  document: unknown,
): string | undefined {
  const written = stringifyJson(entry);
  if (isGateway(entry)) return "it is a gateway already";
  if (written.includes("${input:")) return "it needs an input, which only the editor can ask for";
  if (file.isUsers && written.includes("${workspace")) return "it needs the open folder, which only the editor knows";
  // Also for a warning, since the server would behave differently. Codex's `required` passes to the gateway.
  const problem = config.diagnostics.find(
    ({ server, message }) => server === name && !message.includes('key "required"'),
  );
  if (problem)
    return problem.message
      .replace(/^The MCP server ".*?" (was left out: )?/, (_, isOut) => (isOut ? "" : "it "))
      .replace(/\.$/, "");
  if (!Object.hasOwn({ ...config.mcpServers, ...config.apis }, name)) return "it is switched off";
  const dependent = file.client === "Codex" && file.isUsers && codexFileAddingTo(name, document);
  return dependent ? `${dependent} changes it, and would be incomplete without it` : undefined;
}

export function isGateway(entry: unknown): boolean {
  const words = wordsOf(entry).map(String);
  return words.includes("serve") && words.some((word) => word.includes("toolshape"));
}

/** Codex merges a project's entry into the user's, and does not start with one that has no command or address. */
function codexFileAddingTo(name: string, document: unknown): string | undefined {
  const folders = [...projectFolders(process.cwd()), ...Object.keys(tableAt(document, "projects"))];
  const paths = folders.map((folder) => join(folder, ".codex", "config.toml")).filter(existsSync);
  return paths.find((path) => {
    const entry = at(readToml(readFileSync(path, "utf8"), path), "mcp_servers", name);
    return entry !== undefined && (at(entry, "command") ?? at(entry, "url")) === undefined;
  });
}
