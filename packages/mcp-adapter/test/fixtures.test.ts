import { asCarried, loadFixtures } from "@toolshape/testing/fixtures";
import { generateToolTypes } from "@toolshape/ts-emitter";
import { expect, it } from "vitest";
import { bare } from "./servers/bare.ts";
import { connect } from "./support.ts";

it.each(loadFixtures())("reproduces the declarations of the fixture $name", async (fixture) => {
  // A namespace is a server. Each run of tools in one namespace gets its own, which keeps the fixture's order.
  const runs = [];
  for (const { namespace, ...tool } of fixture.tools) {
    if (runs.length === 0 || runs.at(-1).namespace !== namespace) runs.push({ namespace, tools: [] });
    runs.at(-1).tools.push(tool);
  }
  const connections = await Promise.all(
    runs.map(async ({ namespace, tools }) => {
      const { url } = await bare({ "tools/list": ({ id }) => ({ id, result: { tools } }) });
      return connect({ [namespace ?? "plain"]: { url } }, { namespaces: Boolean(namespace) });
    }),
  );
  const forModel = asCarried(fixture).filter(({ _meta }) => _meta?.ui?.visibility?.includes("model") ?? true);
  expect(generateToolTypes(connections.flatMap((connection) => connection.tools))).toBe(generateToolTypes(forModel));
});
