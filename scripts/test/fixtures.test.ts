import { loadFixtures } from "@toolshape/testing/fixtures";
import { describe, expect, test } from "vitest";
import { consumers } from "../fixtures/consumers.ts";

describe.each(loadFixtures())("fixtures/$name", (fixture) => {
  test.each(consumers)("$file is reproduced byte for byte", ({ file, produce }) => {
    expect(produce(fixture.tools)).toBe(fixture.read(file));
  });
});
