// The clients whose files grew out of Claude Desktop's. They differ in their variables and in the unit of `timeout`.
import { basename, dirname } from "node:path";
import { isObject } from "@toolshape/schema-ast/internal";
import { unquoted } from "../check-entry.ts";
import { expandEntry } from "../expand-entry.ts";
import type { Entry } from "../server-config.ts";
import { dollarVariables, type Scope } from "../variables.ts";
import { claudeProjects } from "./claude-project.ts";
import { at, type Client, type ConfigFile, type EntryContext, fromSeconds, tableAt } from "./client.ts";
import { withFileRestrictions } from "./file-restrictions.ts";
import { projectOf } from "./places.ts";

/** Claude Desktop, VS Code, Windsurf, and a file of no particular client. */
export const common: Client = { servers: listedServers, translate: translateCommon };

export const copilot: Client = {
  name: "Copilot",
  servers: listedServers,
  translate: ({ timeout, ...entry }, context) =>
    translateCommon({ callTimeout: timeout, ...entry }, context, { hasBareNames: true }),
};

export const cline: Client = {
  name: "Cline",
  servers: listedServers,
  translate: ({ timeout, ...entry }, context) =>
    translateCommon({ callTimeout: fromSeconds(timeout), ...entry }, context),
};

/** The entries in every place where a client keeps them. A later place overrides an earlier one. */
export function listedServers({
  document,
  path,
  cwd,
}: Pick<ConfigFile, "document" | "path" | "cwd">): Record<string, unknown> {
  const places = [
    // A .mcp.json may hold the entries with nothing around them.
    basename(path) === ".mcp.json" ? bareEntries(document) : {},
    tableAt(document, "mcp_servers"),
    tableAt(document, "mcp", "servers"),
    tableAt(document, "mcp.servers"),
    tableAt(document, "servers"),
    tableAt(document, "mcpServers"),
    ...claudeProjects(document, cwd).map(({ settings }) => tableAt(settings, "mcpServers")),
  ];
  return Object.fromEntries(places.flatMap((place) => Object.entries(place)));
}

export function translateCommon(
  entry: Entry,
  context: EntryContext,
  own: Partial<Scope> & { project?: string } = {},
): Entry {
  const { document, path, cwd, env, warn, others } = context;
  const project = own.project ?? projectOf(path);
  const inputs = at(document, "inputs") ?? at(document, "mcp", "inputs");
  const scope = {
    env,
    warn,
    others,
    inputs,
    folder: dirname(path),
    workspaceFolder: project ?? cwd,
    hasBareNames: isLikeGeminiOrCopilot(context),
    ...own,
  };
  const restricted = withFileRestrictions(withTimeout(withTransport(entry)), context);
  return expandEntry(restricted, dollarVariables(scope), project, others);
}

/** A file with their keys under another name has their variables. That is too little to tell the unit of `timeout`. */
function isLikeGeminiOrCopilot({ entries }: EntryContext): boolean {
  const hasTheirKeys = (entry: Entry): boolean =>
    entry.type === "local" ||
    Array.isArray(entry.tools) ||
    ["httpUrl", "includeTools", "excludeTools", "trust"].some((key) => key in entry);
  return Object.values(entries).filter(isObject).some(hasTheirKeys);
}

function bareEntries(document: unknown): Record<string, unknown> {
  const isEntry = (value: unknown): boolean => typeof (at(value, "command") ?? at(value, "url")) === "string";
  return Object.fromEntries(Object.entries(tableAt(document)).filter(([, value]) => isEntry(value)));
}

/** Cline nests the way to reach a server under `transport`. */
function withTransport({ transport, ...entry }: Entry): Entry {
  return isObject(transport) ? { ...entry, ...transport } : { transport, ...entry };
}

/**
 * Some clients count `timeout` in seconds, up to an hour, and others in milliseconds, from a second on.
 * A value that both could have written stays, and is reported as ignored.
 */
function withTimeout(entry: Entry): Entry {
  const { timeout: written, ...rest } = entry;
  const timeout = unquoted(written);
  if (typeof timeout !== "number" || timeout <= 0 || (timeout >= 1000 && timeout <= 3600)) return entry;
  return { callTimeout: timeout < 1000 ? timeout * 1000 : timeout, ...rest };
}
