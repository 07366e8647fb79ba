import { join } from "node:path";
import { publishedPackages } from "@toolshape/testing/published-packages";
import { expect, test } from "vitest";

// An exported name is a promise, so each change shows in review. `vitest run exports --update` writes the lists again.
test.each(publishedPackages().filter(({ name }) => name !== "toolshape"))(
  "$name exports what its test/exports.txt lists",
  async ({ folder, name, exports }) => {
    const lines = [];
    for (const [subpath, target] of Object.entries(exports)) {
      if (!target.default || subpath.startsWith("./internal")) continue;
      const names = Object.keys(await import(join(folder, target.default))).sort();
      lines.push(join(name, subpath), ...names.map((exported) => `  ${exported}`));
    }
    await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(join(folder, "test/exports.txt"));
  },
);
