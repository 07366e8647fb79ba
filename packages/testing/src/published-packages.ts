import { globSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { fromRoot } from "./paths.ts";

export interface PublishedPackage {
  folder: string;
  name: string;
  exports: Record<string, unknown>;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  engines?: { node?: string };
}

export function publishedPackages(): PublishedPackage[] {
  return globSync(fromRoot("packages/*/package.json"))
    .sort()
    .map((file) => ({ folder: dirname(file), ...JSON.parse(readFileSync(file, "utf8")) }))
    .filter((manifest) => !manifest.private);
}
