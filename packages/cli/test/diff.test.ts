import { expect, test } from "vitest";
import { ownServer, toolshape, write } from "./support/cli.ts";
import { inProcess } from "./support/in-process.ts";

const listOf = (properties, more = {}) => ({
  tools: [{ name: "search", inputSchema: { type: "object", properties }, ...more }],
});

test("diff prints breaking changes first, and fails for them", async () => {
  const old = write("old.json", listOf({ limit: { type: "integer" }, id: { type: "string", pattern: "^a" } }));
  const properties = { limit: { type: "integer", maximum: 50 }, id: { type: "string", pattern: "^[ab]" } };
  const { code, stdout } = await toolshape([
    "diff",
    old,
    write("new.json", listOf(properties, { description: "Finds." })),
  ]);
  expect(code).toBe(1);
  expect(stdout).toBe(`breaking
  search  inputSchema/properties/limit  No longer takes a number above 50.

undecided
  search  inputSchema/properties/id  Cannot tell whether it still takes a string that does not match "^[ab]".

compatible
  search  inputSchema/properties/id  Perhaps now takes a string that does not match "^a".
  search  description  The description is now "Finds.".

4 changes: 1 breaking, 1 undecided, 2 compatible
`);
});

test("diff passes a compatible change, and prints JSON", async () => {
  const stdin = JSON.stringify(listOf({ page: { type: "integer" } }));
  const { code, stdout } = await inProcess(["diff", write("old.json", listOf({})), "-", "--format", "json"], { stdin });
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ breaking: false, changes: [{ tool: "search", code: "property_added" }] });
});

test("diff fails for a renamed argument, and annotates the new file for GitHub", async () => {
  const [old, now] = ["filter", "filters"].map((key) => write(`${key}.json`, listOf({ [key]: { type: "string" } })));
  const { code, stdout } = await inProcess(["diff", old, now, "--format", "github"]);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /^::error file=filters.json,line=7,title=argument_removed::search, .*filter: The argument is gone/,
  );
  expect(stdout).toContain("\n::notice file=filters.json,line=8,title=property_added::");
});

test("diff finds no change between servers and what list saved of them, and refuses to go without one", async () => {
  const config = write("mcp.json", { mcpServers: { maps: ownServer("zod"), shapes: ownServer("union") } });
  const saved = write("saved.json", (await inProcess(["list", "--config", config])).stdout);
  expect(await inProcess(["diff", saved, "--config", config])).toMatchObject({ code: 0, stdout: "No changes.\n" });
  const broken = write("broken.json", { mcpServers: { maps: ownServer("zod"), shapes: ownServer("missing") } });
  expect(await inProcess(["diff", saved, "--config", broken])).toMatchObject({ code: 2, stdout: "" });
});
