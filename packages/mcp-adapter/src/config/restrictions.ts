import type { Restrictions, ToolRule } from "@toolshape/policy";
import { asClientsSpell } from "@toolshape/policy/internal";
import type { CommonConfig, Entry } from "./server-config.ts";

/** Rules from the rest of a file come after the entry's own, so they have the last word. */
export function withRules(entry: Entry, rules: ToolRule[]): Entry {
  return rules.length > 0 ? { ...entry, toolRules: [entry.toolRules ?? [], rules].flat() } : entry;
}

/** What other files say holds beside the entry's own restrictions, so that neither can lift the other. */
export function alsoRestricted(entry: Entry, ...others: Restrictions[]): Entry {
  const stated = others.filter(
    ({ enabledTools, disabledTools = [], toolRules = [] }) =>
      enabledTools || disabledTools.length + toolRules.length > 0,
  );
  return stated.length > 0 ? { ...entry, alsoRestrictedBy: [entry.alsoRestrictedBy ?? [], stated].flat() } : entry;
}

/** The rules that can match a tool of the server whose tools a client lists under this prefix. */
export function rulesUnder(prefix: string, rules: ToolRule[]): ToolRule[] {
  return rules
    .filter(({ tools }) => {
      const [start = "", ...rest] = tools.trim().toLowerCase().split(/[*?]/);
      const spellings = [prefix, asClientsSpell(prefix)].map((own) => own.toLowerCase());
      return spellings.some((own) => start.startsWith(own) || (rest.length > 0 && own.startsWith(start)));
    })
    .map((rule) => ({ ...rule, prefix }));
}

/** What tells one server or API from another: an entry without which tools are offered and how they are called. */
export function withoutRestrictions<Config extends CommonConfig>(config: Config): Omit<Config, keyof CommonConfig> {
  const { enabledTools, disabledTools, readOnlyTools, toolRules, alsoRestrictedBy, ...unrestricted } = config;
  const { callTimeout, concurrency, ...rest } = unrestricted;
  return rest as Config;
}
