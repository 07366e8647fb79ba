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

/** The entries to start: all but the gateway over this very configuration. */
export function withoutOwnEntry<Server extends Entry>(
  servers: Record<string, Server>,
  configPath: string,
  ownPort?: number,
): Record<string, Server> {
  const config = canonical(configPath);
  const open = process.env[OPEN_CONFIGS]?.split(delimiter) ?? [];
  if (open.includes(config)) throw new Error(`A toolshape above this one already serves ${configPath}.`);
  const env = { [OPEN_CONFIGS]: [...open, config].join(delimiter) };
  return Object.fromEntries(
    Object.entries(servers)
      .filter(([, entry]) => !servesConfig(entry, config) && !pointsAtPort(entry, ownPort))
      .map(([name, entry]) => [name, entry.command ? { ...entry, env: { ...entry.env, ...env } } : entry]),
  );
}

function servesConfig({ args = [], cwd = "." }: Entry, config: string): boolean {
  const words = args.flatMap((word) => (word.startsWith("--config=") ? ["--config", word.slice(9)] : [word]));
  const path = words.includes("serve") && words.includes("--config") && words[words.indexOf("--config") + 1];
  return Boolean(path && [cwd, dirname(config)].some((base) => canonical(resolve(base, path)) === config));
}

function pointsAtPort({ url }: Entry, port: number | undefined): boolean {
  const address = URL.parse(url ?? "");
  return address !== null && isLoopback(address.hostname) && address.port === String(port);
}
