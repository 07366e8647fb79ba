import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseEnv } from "node:util";
import { isObject } from "@toolshape/schema-ast/internal";
import { expandHome } from "./expand-home.ts";
import type { OtherFiles } from "./other-files.ts";
import type { Entry } from "./server-config.ts";
import { STORE_KEY } from "./variables.ts";

/** Replaces the variables in a text under `key`. An unset one that is among `leftToServer` stays as written. */
export type Expand = (text: string, place: { key: string; leftToServer: string[] }) => string;

const TEXT_KEYS = ["url", "serverUrl", "httpUrl", "baseUrl", "headers", "env", "auth"];
const PATH_KEYS = ["command", "cwd", "envFile", "openapi"];

/**
 * Resolves what the clients that save JSON resolve before they start a server: variables, paths and `envFile`.
 * `project` is where the client starts its servers, if the file's place tells.
 */
export function expandEntry(entry: Entry, expand: Expand, project: string | undefined, others: OtherFiles): Entry {
  if (isObject(entry.env) && STORE_KEY in entry.env) {
    // A gateway's own entry passes its key on like this. That is no fault, and we never do.
    const { [STORE_KEY]: _, ...env } = entry.env;
    return expandEntry({ ...entry, env }, expand, project, others);
  }
  const expanded = { ...entry };
  const withVariables = (key: string, leftToServer: string[] = []): unknown =>
    mapTexts(entry[key], (text) => expand(text, { key, leftToServer }));
  for (const key of [...TEXT_KEYS, ...Object.keys(entry).filter((name) => name.startsWith("oauth"))])
    expanded[key] = withVariables(key);
  for (const key of PATH_KEYS) expanded[key] = mapTexts(withVariables(key), expandHome);

  const { envFile, ...resolved } = expanded;
  const { command, cwd, env } = resolved;
  const base = project ?? process.cwd();
  if (command != null) resolved.cwd = typeof cwd === "string" ? resolve(base, cwd) : (cwd ?? project);
  if (command != null && typeof envFile === "string" && isObject(env ?? {})) {
    const text = others.readText(resolve(base, envFile), 'its "envFile"');
    // Node drops a lone CR, and would join the lines that end so.
    resolved.env = Object.assign(parseEnv(text.replace(/\r\n?/g, "\n")), env);
  } else resolved.envFile = envFile;
  // Shells and mcp-remote expand the entry's own variables themselves, which keeps secrets off the command line.
  resolved.args = mapTexts(withVariables("args", Object.keys(resolved.env ?? {})), expandHome);

  const hasArgs = Object.keys(entry.args ?? []).length > 0;
  if (typeof command === "string" && !hasArgs && isCommandLine(command)) {
    const [program, ...args] = splitWords(command).map(expandHome);
    return { ...resolved, command: program, args };
  }
  return resolved;
}

/** Changes a string, or all strings within a list or an object. */
function mapTexts(value: unknown, change: (text: string) => string): unknown {
  const changed = (member: unknown): unknown => mapTexts(member, change);
  if (Array.isArray(value)) return value.map(changed);
  if (!isObject(value)) return typeof value === "string" ? change(value) : value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, changed(member)]));
}

/** Cursor takes a whole command line as `command`. */
function isCommandLine(command: string): boolean {
  return /\S\s+\S/.test(command) && !existsSync(command);
}

function splitWords(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}
