import { isObject } from "@toolshape/schema-ast";
import { type Report, serverError } from "../diagnostics.ts";
import { EntryError, type McpServerConfig, toServerConfig } from "./server-config.ts";

/** The entries that are enabled and sound. Each of the others that is enabled is reported. */
export function readEntries(
  entries: Record<string, unknown>,
  report: Report,
  prepare: (entry: Record<string, unknown>) => Record<string, unknown> = (entry) => entry,
): [name: string, config: McpServerConfig][] {
  return Object.entries(entries).flatMap(([name, entry]) => {
    try {
      if (!isObject(entry)) throw new EntryError("its entry must be an object");
      if (entry.disabled === true || entry.enabled === false) return [];
      return [[name, toServerConfig(prepare(entry))]];
    } catch (error) {
      if (!(error instanceof EntryError)) throw error;
      report(serverError(name, error.code, `was left out: ${error.message}.`));
      return [];
    }
  });
}
