import { readFileSync } from "node:fs";
import { withSection } from "@toolshape/testing/generated-section";
import { fromRoot } from "@toolshape/testing/paths";
import { expect, test } from "vitest";
import { MATRIX_PAGE, supportMatrix } from "../fixtures/support-matrix.ts";

test("the support matrix is what npm run fixtures writes", () => {
  expect(readFileSync(fromRoot(MATRIX_PAGE), "utf8")).toBe(withSection(MATRIX_PAGE, "matrix", supportMatrix()));
});
