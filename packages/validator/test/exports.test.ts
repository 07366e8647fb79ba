import { expect, test } from "vitest";
import * as argumentsEntry from "../src/arguments/index.ts";
import * as mainEntry from "../src/index.ts";

test("exports", () => {
  expect(Object.keys(mainEntry).sort()).toEqual(["TARGETS", "fixToolsList", "isMinor", "validateToolsList"]);
  expect(Object.keys(argumentsEntry)).toEqual(["createArgumentChecker"]);
});
