import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MATRIX_PAGE, supportMatrix } from "../fixtures/support-matrix.ts";
import { withSection } from "../support/generated-section.ts";
import { fromRoot } from "../support/paths.ts";

test("the support matrix is what npm run fixtures writes", () => {
  expect(readFileSync(fromRoot(MATRIX_PAGE), "utf8")).toBe(withSection(MATRIX_PAGE, "matrix", supportMatrix()));
});
