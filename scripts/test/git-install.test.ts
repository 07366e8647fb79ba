import { publishedPackages } from "@toolshape/testing/published-packages";
import { expect, test } from "vitest";
import root from "../../package.json" with { type: "json" };

// An install from git gets only the root's dependencies. None is optional there: npm would leave out isolated-vm
// under Node 20, although the Node that comes with the install can load it.
test("the root's dependencies are the packages' external ones, and Node", () => {
  const external = publishedPackages()
    .flatMap(({ dependencies, optionalDependencies }) => Object.entries({ ...dependencies, ...optionalDependencies }))
    .filter(([, range]) => !range.startsWith("workspace:"));
  expect(root.dependencies).toEqual({ ...Object.fromEntries(external), node: expect.any(String) });
});
