import { expect, test } from "vitest";
import root from "../../package.json" with { type: "json" };
import { publishedPackages } from "../support/published-packages.ts";

// An install from git gets only the root's dependencies, so they must be those of the packages.
test.each(["dependencies", "optionalDependencies"])("the root's %s are the packages' external ones", (field) => {
  const external = publishedPackages()
    .flatMap((manifest) => Object.entries(manifest[field] ?? {}))
    .filter(([, range]) => !range.startsWith("workspace:"));
  const { node: _packagedNode, ...declared } = root[field];
  expect(declared).toEqual(Object.fromEntries(external));
});
