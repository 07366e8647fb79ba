// A range in a manifest is a promise. These tests run on the oldest version of each dependency, and `test:packages`
// installs the newest.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { publishedPackages } from "@toolshape/testing/published-packages";
import semver from "semver";
import { describe, expect, test } from "vitest";

/** Its two majors each need their own Node, so `test:packages` tries them. */
const TESTED_ELSEWHERE = ["isolated-vm"];

function installed(name, from) {
  const folder = join(from, "node_modules", name);
  if (!existsSync(folder)) return from === dirname(from) ? undefined : installed(name, dirname(from));
  return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder: realpathSync(folder) };
}

/** All that an install of a package brings, and cannot do without. */
function required(root) {
  const found = new Map([[root.folder, root]]);
  for (const { folder, dependencies, peerDependencies, peerDependenciesMeta } of found.values()) {
    const peers = Object.keys(peerDependencies ?? {}).filter((name) => !peerDependenciesMeta?.[name]?.optional);
    for (const name of [...Object.keys(dependencies ?? {}), ...peers]) {
      const other = installed(name, folder);
      if (other) found.set(other.folder, other);
    }
  }
  return [...found.values()];
}

describe.each(publishedPackages())("$name", (manifest) => {
  test("names only Nodes on which all its dependencies run", () => {
    expect(semver.validRange(manifest.engines?.node)).toBeTruthy();
    const unmet = required(manifest).filter(
      ({ engines }) => !semver.subset(manifest.engines.node, engines?.node ?? "*"),
    );
    expect(unmet.map(({ name, engines }) => `${name} needs Node ${engines.node}`)).toEqual([]);
  });

  test("is tested on the oldest version of each dependency", () => {
    const { dependencies, optionalDependencies, peerDependencies, folder } = manifest;
    const untested = Object.entries({ ...dependencies, ...optionalDependencies, ...peerDependencies })
      // An optional peer of any version never blocks an install. The manual says which versions its feature needs.
      .filter(([name, range]) => !range.startsWith("workspace:") && range !== "*" && !TESTED_ELSEWHERE.includes(name))
      .filter(([name, range]) => semver.minVersion(range).version !== installed(name, folder)?.version);
    expect(untested.map(([name, range]) => `${name} ${range}: ${installed(name, folder)?.version}`)).toEqual([]);
  });
});
