import { expect, test } from "vitest";
import { groupBy } from "../src/internal.ts";

test("groupBy gives what Map.groupBy does", () => {
  const words = new Set(["one", "three", "two", "", "seven"]);
  const lengthOf = (word: string) => word.length || undefined;
  expect([...groupBy(words, lengthOf)]).toEqual([...Map.groupBy(words, lengthOf)]);
});
