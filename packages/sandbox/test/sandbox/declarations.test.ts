import * as exported from "@toolshape/sandbox";
import { loadFixtures } from "@toolshape/testing/fixtures";
import { realServers } from "@toolshape/testing/reference-data";
import { assignIdentifiers } from "@toolshape/ts-emitter";
import { describe, expect, test } from "vitest";
import { outputOf } from "./support.ts";

const toTools = (definitions) =>
  definitions.map(({ inputSchema, ...definition }, index) => ({
    ...definition,
    parameters: inputSchema,
    validate: (data) => ({ success: true, data }),
    execute: () => index,
  }));

describe.each(loadFixtures())("$name", ({ tools, read }) => {
  test("gives its types.d.ts", () => {
    expect(exported.createSandbox(toTools(tools)).declarations).toBe(read("types.d.ts"));
  });
});

test.each([...loadFixtures(), ...realServers()])(
  "each tool of $name answers to its declared name",
  async ({ tools }) => {
    const calls = assignIdentifiers(tools).map(({ namespace, name }) => `${namespace ? `${namespace}.` : ""}${name}()`);
    expect(await outputOf(`Promise.all([${calls}])`, toTools(tools))).toEqual([...tools.keys()]);
  },
);
