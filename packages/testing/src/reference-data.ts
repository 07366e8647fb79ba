// Other people's data, kept outside the repository. Tests that need it are skipped without it.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { McpToolDefinition } from "@toolshape/schema-ast";

const folder = process.env.TOOLSHAPE_REFERENCE_DATA;

export const hasReferenceData: boolean = Boolean(folder);

export function referencePath(path: string): string {
  if (!folder) throw new Error("Set TOOLSHAPE_REFERENCE_DATA to the folder of reference data (CONTRIBUTING.md).");
  return join(folder, path);
}

export function readReference(path: string): string {
  return readFileSync(referencePath(path), "utf8");
}

/** The tool lists of real MCP servers; none without the reference data. */
export function realServers(): { name: string; tools: McpToolDefinition[] }[] {
  if (!hasReferenceData) return [];
  return readdirSync(referencePath("servers"))
    .filter((file) => file.endsWith(".json"))
    .map((file) => ({ name: basename(file, ".json"), tools: JSON.parse(readReference(`servers/${file}`)).tools }));
}

/** The input of one reported fault in `field-cases.jsonl`. */
export function fieldCase(area: string, kind: string): Record<string, unknown> {
  const cases = readReference("field-cases.jsonl").trim().split("\n");
  const found = cases.map((line) => JSON.parse(line)).find((entry) => entry.area === area && entry.kind === kind);
  if (!found) throw new Error(`field-cases.jsonl has no ${area} case named ${kind}.`);
  return found.input;
}
