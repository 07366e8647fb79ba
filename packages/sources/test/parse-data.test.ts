import { expect, test } from "vitest";
import { parseData } from "../src/files/parse-data.ts";

const parse = (text) => parseData({ name: "a.yaml", text });
const SCALARS = "[-1234567890123456789, 0x1234567890abcdef0, 017, 1e3, 2026-01-01, yes, ~]";

test.each([
  ["strict", ""],
  ["with a closing bracket under its key", "b: {\n  c: 1\n}"],
  ["with an alias", "b: &b { c: 1 }\nd: { <<: *b }"],
])("YAML that is %s has the same scalars", async (_, more) => {
  const { a } = await parse(`a: ${SCALARS}\n${more}`);
  expect(a).toEqual([-1234567890123456789n, 0x1234567890abcdef0n, 17, 1000, "2026-01-01", "yes", null]);
});

test("aliases cannot expand without bound", async () => {
  const levels = Array.from({ length: 9 }, (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`);
  await expect(parse(["a0: &a0 [1]", ...levels].join("\n"))).rejects.toThrow("alias count");
});
