// The clients whose files grew out of Claude Desktop's. They differ in their variables and in the unit of `timeout`.
import { basename, dirname } from "node:path";
import { isObject } from "@toolshape/schema-ast/internal";
import { unquoted } from "../check-entry.ts";
import { expandEntry } from "../expand-entry.ts";
import type { Entry } from "../server-config.ts";
import { dollarVariables, type Scope } from "../variables.ts";
import { at, type Client, type ConfigFile, type EntryContext, fromSeconds, projectOf, tableAt } from "./client.ts";
import { withFileRestrictions } from "./file-restrictions.ts";

/** Claude Desktop, Claude Code, Cursor, VS Code and Windsurf. */
export const common: Client = { servers: listedServers, translate: translateCommon };

export const gemini: Client = {
  servers: listedServers,
  translate({ timeout, ...entry }, context) {
    const named = { extensionPath: dirname(context.path) };
    const limits = { startupTimeout: timeout, callTimeout: timeout };
    return translateCommon({ ...limits, ...entry }, context, { named, hasBareNames: true });
  },
};

export const copilot: Client = {
  servers: listedServers,
  translate: ({ timeout, ...entry }, context) =>
    translateCommon({ callTimeout: timeout, ...entry }, context, { hasBareNames: true }),
};

/** A file with their keys under another name. That is too little to tell the unit of `timeout`. */
export const likeGeminiOrCopilot: Client = {
  servers: listedServers,
  translate: (entry, context) => translateCommon(entry, context, { hasBareNames: true }),
};

export const cline: Client = {
  servers: listedServers,
  translate: ({ timeout, ...entry }, context) =>
    translateCommon({ callTimeout: fromSeconds(timeout), ...entry }, context),
};

/** The entries in every place where a client keeps them. A later place overrides an earlier one. */
export function listedServers({ document, path }: ConfigFile): Record<string, unknown> {
  const places = [
    // A .mcp.json may hold the entries with nothing around them.
    basename(path) === ".mcp.json" ? bareEntries(document) : {},
    tableAt(document, "mcp_servers"),
    tableAt(document, "mcp", "servers"),
    tableAt(document, "mcp.servers"),
    tableAt(document, "servers"),
    tableAt(document, "mcpServers"),
    // Claude Code keeps each project's own servers in ~/.claude.json.
    tableAt(document, "projects", process.cwd(), "mcpServers"),
  ];
  return Object.fromEntries(places.flatMap((place) => Object.entries(place)));
}

export function translateCommon(entry: Entry, context: EntryContext, own: Partial<Scope> = {}): Entry {
  const { document, path, env, warn } = context;
  const project = projectOf(path);
  const inputs = at(document, "inputs") ?? at(document, "mcp", "inputs");
  const scope = { env, warn, inputs, folder: dirname(path), workspaceFolder: project ?? process.cwd(), ...own };
  const restricted = withFileRestrictions(withTimeout(withTransport(entry)), context);
  return expandEntry(restricted, dollarVariables(scope), project);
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
