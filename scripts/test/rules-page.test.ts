import { readFileSync } from "node:fs";
import { withSection } from "@toolshape/testing/generated-section";
import { fromRoot } from "@toolshape/testing/paths";
import { expect, test } from "vitest";
import { rulesByStage } from "../rules/page.ts";

test("wiki/reference/rules.md is current; `npm run rules` rewrites it", () => {
  expect(readFileSync(fromRoot("wiki/reference/rules.md"), "utf8")).toBe(
    withSection("wiki/reference/rules.md", "rules", rulesByStage()),
  );
});
