import { readFileSync } from "node:fs";
import { withSection } from "@toolshape/testing/generated-section";
import { fromRoot } from "@toolshape/testing/paths";
import { expect, test } from "vitest";
import { headlines } from "../bench/headlines.ts";

test("the README's figures are those of wiki/reference/benchmarks.md; `npm run bench -- NAME --write` rewrites both", () => {
  expect(readFileSync(fromRoot("README.md"), "utf8")).toBe(withSection("README.md", "headlines", headlines()));
});
