import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rulesByStage } from "../rules/page.ts";
import { withSection } from "../support/generated-section.ts";
import { fromRoot } from "../support/paths.ts";

test("wiki/rules.md is current; `npm run rules` rewrites it", () => {
  expect(readFileSync(fromRoot("wiki/rules.md"), "utf8")).toBe(withSection("wiki/rules.md", "rules", rulesByStage()));
});
