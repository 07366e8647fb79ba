import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Client } from "@modelcontextprotocol/client";
import { COMPILE_CACHE, onNode, type StdioEntry } from "./on-node.ts";
import { fromRoot } from "./paths.ts";

export const CLI: string = fromRoot("packages/testing/src/toolshape.js");

const require = createRequire(fromRoot("packages/cli/package.json"));

/** Configuration entries for three of MCP's reference servers, which keep their files in one folder. */
export function referenceServers(folder: string): Record<"fs" | "memory" | "everything", StdioEntry> {
  const entry = (name: string, ...args: string[]): StdioEntry =>
    onNode(require.resolve(`@modelcontextprotocol/server-${name}/dist/index.js`), ...args);
  return {
    fs: entry("filesystem", folder),
    memory: { ...entry("memory"), env: { ...COMPILE_CACHE, MEMORY_FILE_PATH: join(folder, "memory.jsonl") } },
    everything: entry("everything", "stdio"),
  };
}

/** A configuration of those servers, in a folder that goes when the script ends. */
export function scratchConfig(): { folder: string; config: string } {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "toolshape-gateway-")));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const config = join(folder, "mcp.json");
  writeFileSync(config, JSON.stringify({ mcpServers: referenceServers(folder) }));
  return { folder, config };
}

/** A script's result through a gateway. A failed script throws. */
export async function executeCode(client: Client, code: string): Promise<unknown> {
  const { content, isError } = await client.callTool({ name: "execute_code", arguments: { code } });
  const text = content[0]?.type === "text" ? content[0].text : "";
  if (isError) throw new Error(text);
  return JSON.parse(text).output;
}
