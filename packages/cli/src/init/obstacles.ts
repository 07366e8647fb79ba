// Why a server has to stay in its client's file.
import type { McpConfig } from "@toolshape/mcp-adapter";
import { stringifyJson } from "@toolshape/schema-ast";
import type { ClientFile } from "./client-files.ts";
import { wordsOf } from "./gateway-entry.ts";

interface Candidate {
  name: string;
  entry: unknown;
  /** What the gateway would make of it. */
  config: McpConfig;
  /** The file that has another entry of its name. */
  namesake: string | undefined;
}

export function obstacleTo({ name, entry, config, namesake }: Candidate, file: ClientFile): string | undefined {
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
  return namesake && `${namesake} has another entry of this name, and only the client can let one override the other`;
}

export function isGateway(entry: unknown): boolean {
  const words = wordsOf(entry).map(String);
  return words.includes("serve") && words.some((word) => word.includes("toolshape"));
}
