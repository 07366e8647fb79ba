// A client's configuration lists the gateway beside the servers that it fronts. Starting that entry would never end.
import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, resolve } from "node:path";
import { isLoopback } from "@toolshape/schema-ast/internal";

/** Tells servers which configurations their ancestors serve, which catches a gateway behind a wrapper script. */
const OPEN_CONFIGS = "TOOLSHAPE_OPEN_CONFIGS";

interface Entry {
  command?: string;
  args?: string[];
  cwd?: string;
  env?: Record<string, string>;
  url?: string;
}

const canonical = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));

/** The entries to start: all but a gateway over one of these very configurations. */
export function withoutOwnEntry<Server extends Entry>(
  servers: Record<string, Server>,
  configPaths: readonly string[],
  ownPort?: number,
): Record<string, Server> {
  const configs = configPaths.map(canonical);
  const open = process.env[OPEN_CONFIGS]?.split(delimiter) ?? [];
  const served = configPaths.find((path) => open.includes(canonical(path)));
  if (served) throw new Error(`A toolshape above this one already serves ${served}.`);
  const env = { [OPEN_CONFIGS]: [...open, ...configs].join(delimiter) };
  return Object.fromEntries(
    Object.entries(servers)
      .filter(([, entry]) => !configs.some((config) => servesConfig(entry, config)) && !pointsAtPort(entry, ownPort))
      .map(([name, entry]) => [name, entry.command ? { ...entry, env: { ...entry.env, ...env } } : entry]),
  );
}

function servesConfig({ args = [], cwd = "." }: Entry, config: string): boolean {
  const words = args.flatMap((word) => (word.startsWith("--config=") ? ["--config", word.slice(9)] : [word]));
  const paths = words.includes("serve") ? words.filter((_, at) => words[at - 1] === "--config") : [];
  return paths.some((path) => [cwd, dirname(config)].some((base) => canonical(resolve(base, path)) === config));
}

function pointsAtPort({ url }: Entry, port: number | undefined): boolean {
  const address = URL.parse(url ?? "");
  return address !== null && isLoopback(address.hostname) && address.port === String(port);
}
