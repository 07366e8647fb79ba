import { hasReferenceData } from "@toolshape/testing/reference-data";
import { allRealTools, hitRate, searchRequests } from "@toolshape/testing/search-requests";
import { searchSets, shownBySearch } from "@toolshape/testing/search-sets";
import { describe, expect, it } from "vitest";
import { Catalog } from "../../src/catalog.ts";
import { createToolSearch } from "../../src/search/index.ts";
import { NameLookup } from "../../src/search/names.ts";
import { Stepwise } from "../../src/search/stepwise.ts";

const searchOf = (tools) => createToolSearch(new Catalog(tools)).search;

describe.skipIf(!hasReferenceData)("among the real servers' tools", () => {
  const tools = allRealTools();
  const catalog = new Catalog(tools);
  const names = new Stepwise(() => NameLookup.build(catalog)).now();
  const spelled = catalog.spellings;
  const search = searchOf(tools);
  const toolsFor = (query) => search(query, { limit: 5 }).names.map((name) => tools[spelled.indexOf(name)]);

  it.each([
    ["The project's own", 72, 89, 1500],
    ["LiveMCPBench", 77, 86, 1700],
    ["ToolE", 66, 79, 460],
  ])("a right tool is declared, or shown, for enough requests of the set %j, in few tokens", (name, ...bounds) => {
    const set = searchSets().find((set) => set.name === name);
    const { declared, shown, tokens } = shownBySearch(set, searchOf(set.tools));
    expect(Math.round(100 * declared)).toBeGreaterThanOrEqual(bounds[0]);
    expect(Math.round(100 * shown)).toBeGreaterThanOrEqual(bounds[1]);
    expect(tokens).toBeLessThanOrEqual(bounds[2]);
  });

  it("a right tool is among the first five for 70% of requests", () => {
    expect(hitRate(searchRequests(), toolsFor)).toBeGreaterThanOrEqual(0.7);
  });

  it("a server that the request names comes first", () => {
    expect(toolsFor("store note in memory")[0].namespace).toBe("memory");
  });

  it("every tool comes first for its exact name", () => {
    for (const [place, tool] of tools.entries()) {
      expect(search(spelled[place], { limit: 1 }).names).toEqual([spelled[place]]);
      expect(tools[names.toolsNamedBy(tool.name)[0]].name).toBe(tool.name);
    }
  });

  it("every namespace can be listed", () => {
    for (const [namespace, members] of Map.groupBy(tools, (tool) => tool.namespace)) {
      expect(toolsFor(`${namespace}.*`)).toEqual(members);
    }
  });

  it("no request floods the model", () => {
    for (const { request } of searchRequests()) expect(search(request).declarations.length).toBeLessThan(14_000);
  });
});
