import { isObject } from "@toolshape/schema-ast/internal";
import * as z from "zod";
import { type Report, serverError, serverWarning } from "../diagnostics.ts";
import { checked, toServerConfig } from "./check-entry.ts";
import { refuseUnenforced, warnOfIgnored } from "./ignored-keys.ts";
import { type Entry, EntryError, type McpServerConfig, type Warn } from "./server-config.ts";
import { withCommonSpellings } from "./spellings.ts";

interface Reader<Config> {
  /** One client's own reading of an entry. It gives nothing for a server that the rest of the file switches off. */
  translate(entry: Entry, name: string, warn: Warn): Entry | undefined;
  check(entry: Entry): Config;
}

const NOT_A_SWITCH = "must be true or false";
// People put switches in quotes.
const onOrOff = z.preprocess(
  (value) => (value == null ? undefined : String(value)),
  z.stringbool(NOT_A_SWITCH).optional(),
);
const switches = z.object({ disabled: onOrOff.optional(), enabled: onOrOff.optional() });

/** The MCP servers among these entries that are enabled and sound. Each of the others that is enabled is reported. */
export function readEntries(
  entries: Record<string, unknown>,
  report: Report,
): [name: string, config: McpServerConfig][] {
  return readEntriesWith({ translate: (entry) => entry, check: toServerConfig }, entries, report);
}

export function readEntriesWith<Config extends object>(
  { translate, check }: Reader<Config>,
  entries: Record<string, unknown>,
  report: Report,
): [name: string, config: Config][] {
  return Object.entries(entries).flatMap(([name, written]) => {
    const warn: Warn = (code, problem, hint) =>
      report({ ...serverWarning(name, code, `${problem}.`), ...(hint && { hint }) });
    try {
      if (!isObject(written)) throw new EntryError("its entry must be an object");
      const { disabled, enabled } = checked(switches, written);
      const translated = disabled || enabled === false ? undefined : translate(written, name, warn);
      if (!translated) return [];
      refuseUnenforced(translated);
      const entry = withCommonSpellings(translated);
      const config = check(entry);
      warnOfIgnored(entry, config, warn);
      return [[name, config]];
    } catch (error) {
      if (!(error instanceof EntryError)) throw error;
      report(serverError(name, error.code, `was left out: ${error.message}.`));
      return [];
    }
  });
}
