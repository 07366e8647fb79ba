import { createSandbox } from "@toolshape/sandbox";
import type { McpToolDefinition } from "@toolshape/schema-ast";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { installOnDemand } from "@toolshape/testing/on-demand";
import { referencePath } from "@toolshape/testing/reference-data";
import { allRealTools, hitRate, searchRequests } from "@toolshape/testing/search-requests";
import { halvesOf, searchSets, shownBySearch } from "@toolshape/testing/search-sets";
// The ranking is not exported, and only it can be run without its thesaurus.
import { buildRanking } from "../../packages/catalog/src/search/ranking.ts";
import { Stepwise } from "../../packages/catalog/src/search/stepwise.ts";
import { publish } from "./harness.ts";

const MINISEARCH_VERSION = "7.2.0";

// Throws, with advice, if there is no reference data.
referencePath("servers");
const tools = allRealTools();
const requests = searchRequests();

const { default: MiniSearch } = await installOnDemand("search", { minisearch: MINISEARCH_VERSION }).load("minisearch");
const miniSearch = new MiniSearch({ fields: ["namespace", "name", "description"] });
miniSearch.addAll(tools.map((tool, id) => ({ ...tool, id })));
const peer = (query: string): number[] => miniSearch.search(query).map(({ id }: { id: number }) => id);

function ours(synonyms?: string[][]): (query: string) => number[] {
  const rank = new Stepwise(() => buildRanking(tools, synonyms)).now();
  return (query) => rank(query).map(({ place }) => place);
}
const rankings: Record<string, (query: string) => number[]> = {
  toolshape: ours(),
  "toolshape without its thesaurus": ours([]),
  [`minisearch ${MINISEARCH_VERSION}, defaults`]: peer,
};

function rateOf(rank: (query: string) => number[], limit: number, half?: string): number {
  const search = (query: string): McpToolDefinition[] =>
    rank(query)
      .slice(0, limit)
      .flatMap((place) => tools[place] ?? []);
  return hitRate(
    requests.filter((request) => !half || request.half === half),
    search,
  );
}

const rows = Object.entries(rankings).map(([name, rank]) => {
  const rates = [rateOf(rank, 5, "tuning"), rateOf(rank, 5, "held-out"), rateOf(rank, 5), rateOf(rank, 10)];
  const ratio = `${(rateOf(rank, 5) / rateOf(peer, 5)).toFixed(2)}×`;
  return [name, ...rates.map((rate) => `${Math.round(rate * 100)}%`), ratio];
});

const shownRows = searchSets().map((set) => {
  const sandbox = createSandbox(
    set.tools.map((tool) => ({ description: "", ...tool, parameters: tool.inputSchema, execute() {} })),
  );
  const { declared, shown, tokens } = shownBySearch(set, sandbox.search);
  const rates = [...halvesOf(set).map((half) => shownBySearch(half, sandbox.search).declared), declared, shown].map(
    (rate) => `${Math.round(rate * 100)}%`,
  );
  return [set.name, `${set.tools.length}`, `${set.requests.length}`, ...rates, Math.round(tokens).toLocaleString("en")];
});

publish(
  "search",
  `How often a search's result shows a right tool, and its mean length in o200k tokens. LiveMCPBench's tasks are in their \
users' words and were labelled by its authors' annotators; ToolE's requests were written by models. The halves give the share \
declared, which may be in outline. Shown does not mean chosen.

${markdownTable(["Requests", "Tools", "Searches", "Tuning half", "Held-out half", "Declared", "Declared, or in a line", "Tokens"], shownRows)}

How often a right tool is ranked among the first five of ${tools.length} real tools, for ${requests.length} model-labelled \
requests that are worded as a user would and were written and split before the search was. Weights were chosen on the \
tuning half, and a change that lowered the held-out half was undone. The model that wrote the requests also wrote the thesaurus, so the second row is the safer guide.

${markdownTable(["Search", "Tuning half", "Held-out half", "All", "All, first ten", "All, to minisearch"], rows)}`,
);
