import { existsSync } from "node:fs";
import { type McpConfig, type ParseOptions, parseMcpConfig } from "@toolshape/mcp-adapter";
import { readText } from "../files/read-text.ts";
import { mergeEntries } from "./merge.ts";
import { withoutOwnEntry } from "./own-entry.ts";

export interface Entries extends McpConfig {
  apis: NonNullable<McpConfig["apis"]>;
  /** Why there is nothing to start, if that is so. */
  emptiness?: string;
}

/**
 * The entries of several files as one configuration. `-` is standard input.
 * @throws if a file cannot be read, or two have different servers of one name.
 */
export async function readConfigurations(
  paths: readonly string[],
  { ownPort, onOtherFile }: { ownPort?: number } & Pick<ParseOptions, "onOtherFile"> = {},
): Promise<Entries> {
  const files = await Promise.all([...new Set(paths)].map((path) => readConfiguration(path, onOtherFile)));
  // A server that one file cannot use must not come in through another, without the first one's restrictions.
  const unusable = new Set(files.flatMap(unusableEntries));
  const usable = <Entry>(entries: Record<string, Entry>): Record<string, Entry> =>
    Object.fromEntries(Object.entries(entries).filter(([name]) => !unusable.has(name)));
  const others = files.map((file) => ({
    ...file,
    mcpServers: withoutOwnEntry(usable(file.mcpServers), paths, ownPort),
    apis: usable(file.apis),
  }));
  const entries = {
    ...mergeEntries(others),
    diagnostics: files.flatMap(({ diagnostics }) => diagnostics),
    movedFrom: files.find((file) => file.movedFrom)?.movedFrom,
  };
  if (Object.keys({ ...entries.mcpServers, ...entries.apis }).length > 0) return entries;

  if (files.every(({ emptiness }) => emptiness))
    return { ...entries, emptiness: files.map(({ emptiness }) => emptiness).join(" ") };
  const none = `${files.map(({ name }) => name).join(" and ")} ${files.length > 1 ? "have" : "has"} no server to start`;
  if (unusableEntries(entries).length > 0) return { ...entries, emptiness: `${none}.` };
  const hasOwnEntry = files.some(({ mcpServers }) => Object.keys(mcpServers).length > 0);
  const reason = hasOwnEntry ? "only the gateway's own entry is enabled" : "every entry is disabled";
  return { ...entries, emptiness: `${none}: ${reason}.` };
}

async function readConfiguration(
  path: string,
  onOtherFile: ParseOptions["onOtherFile"],
): Promise<Entries & { name: string }> {
  const { name, text } = await readText(path);
  try {
    const config = parseMcpConfig(text, { fileName: name, onOtherFile });
    if (config.movedFrom === undefined || existsSync(config.movedFrom)) return { name, apis: {}, ...config };
    const problem = `The servers of ${name} came from ${config.movedFrom}, which is gone, and its restrictions with it.`;
    throw new Error(`${problem} If it has moved, write its new place under "movedFrom".`);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "empty_config") throw error;
    return { name, mcpServers: {}, apis: {}, diagnostics: [], emptiness: message };
  }
}

/** The entries that are enabled, but cannot be used. */
export function unusableEntries({ diagnostics }: Entries): string[] {
  return diagnostics.filter(({ severity }) => severity === "error").flatMap(({ server }) => server ?? []);
}
