import { globSync } from "node:fs";
import { join } from "node:path";
import type { McpToolDefinition } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { installOnDemand } from "@toolshape/testing/on-demand";
import { runOffline } from "./offline.ts";

const VERSION = "0.177.3";

export interface CodexRequest {
  binary: string;
  server: string;
  tools: McpToolDefinition[];
}

/** An entry of `ALL_TOOLS`. */
export interface CodexTool {
  name: string;
  description: string;
}

/** The path of the real Codex. */
export function installCodex(): string {
  const { folder } = installOnDemand("codex", { "@openai/codex": VERSION });
  const [binary] = globSync(join(folder, "node_modules/@openai/codex-*/vendor/*/bin/codex"));
  if (!binary) throw new Error(`Codex ${VERSION} has no binary for this platform.`);
  return binary;
}

/** What the real Codex lets a model read of a server's tools, in its order. */
export function recordCodex(tools: McpToolDefinition[], server: string): CodexTool[] {
  const request: CodexRequest = { binary: installCodex(), server, tools: tools.filter(isMcpTool) };
  return runOffline([process.execPath, join(import.meta.dirname, "codex-session.ts")], request);
}

// Codex refuses a whole list for one entry that is no MCP tool, which would leave nothing to record.
function isMcpTool(tool: McpToolDefinition): boolean {
  if (typeof tool?.name !== "string" || typeof (tool.description ?? "") !== "string") return false;
  return isObject(tool.inputSchema) && isObject(tool.outputSchema ?? {});
}
