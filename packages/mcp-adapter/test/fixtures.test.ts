import { generateToolTypes } from "@toolshape/ts-emitter";
import { expect, it } from "vitest";
import { loadFixtures } from "../../../scripts/support/fixtures.ts";
import { connect, scripted } from "./support.ts";

it.each(loadFixtures())("reproduces the declarations of the fixture $name", async ({ tools, read }) => {
  // A namespace is a server. Each run of tools in one namespace gets its own, which keeps the fixture's order.
  const runs = [];
  for (const { namespace, ...tool } of tools) {
    if (runs.length === 0 || runs.at(-1).namespace !== namespace) runs.push({ namespace, tools: [] });
    runs.at(-1).tools.push(tool);
  }
  const connections = await Promise.all(
    runs.map(({ namespace, tools }) =>
      connect({ [namespace ?? "plain"]: scripted({ pages: [{ tools }] }).config }, { namespaces: Boolean(namespace) }),
    ),
  );
  expect(generateToolTypes(connections.flatMap((connection) => connection.tools))).toBe(read("types.d.ts"));
});
