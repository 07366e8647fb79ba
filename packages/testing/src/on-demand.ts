import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fromRoot } from "./paths.ts";

export interface Installation {
  folder: string;
  /** Imports one of the installed packages. */
  // biome-ignore lint/suspicious/noExplicitAny: their typings are not installed when the repository is checked
  load(specifier: string): Promise<any>;
}

/** Installs packages that only one script needs into `.cache/`, so that a plain install stays small. */
export function installOnDemand(name: string, dependencies: Record<string, string>): Installation {
  const folder = fromRoot(".cache", name);
  const manifest = JSON.stringify({ private: true, type: "module", dependencies });
  const stamp = join(folder, "installed.json");
  const loader = join(folder, "load.js");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== manifest) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), manifest);
    writeFileSync(loader, "export default (specifier) => import(specifier);\n");
    const flags = ["--ignore-scripts", "--legacy-peer-deps", "--no-audit", "--no-fund", "--loglevel=error"];
    execFileSync("npm", ["install", "--prefix", folder, ...flags], { stdio: ["ignore", process.stderr, "inherit"] });
    writeFileSync(stamp, manifest);
  }
  return { folder, load: async (specifier) => (await import(pathToFileURL(loader).href)).default(specifier) };
}
