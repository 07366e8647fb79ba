import type { SearchResult } from "@toolshape/sandbox";
import type { McpToolDefinition } from "@toolshape/schema-ast";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import { assignIdentifiers } from "@toolshape/ts-emitter";
import { encode } from "gpt-tokenizer";
import { readReference } from "./reference-data.ts";
import { allRealTools, searchRequests } from "./search-requests.ts";

/** Tools, and requests with the tools that would do for each, by their places in the list. */
export interface SearchSet {
  name: string;
  tools: McpToolDefinition[];
  requests: { query: string; answers: number[] }[];
}

/** The project's own requests, LiveMCPBench's tasks in their users' words, and ToolE's requests. */
export function searchSets(): SearchSet[] {
  const own = searchRequests().map(({ request, tools }) => ({ query: request, answers: tools }));
  const [live, toolE] = ["livemcpbench", "toole"].map((name) => JSON.parse(readReference(`search/${name}.json`)));
  const inUsersWords = live.requests.filter(({ wording }: { wording: string }) => wording === "user");
  return [
    searchSet("The project's own", allRealTools(), own, "/"),
    searchSet("LiveMCPBench", live.tools, inUsersWords, "."),
    searchSet("ToolE", toolE.tools, toolE.requests, "."),
  ];
}

/** Weights are chosen on the first half. The project's requests name their half, and others alternate. */
export function halvesOf(set: SearchSet): [tuning: SearchSet, heldOut: SearchSet] {
  const halves = new Map(searchRequests().map(({ request, half }) => [request, half]));
  const isTuning = ({ query }: { query: string }, place: number): boolean =>
    halves.has(query) ? halves.get(query) === "tuning" : place % 2 === 0;
  return [
    { ...set, requests: set.requests.filter(isTuning) },
    { ...set, requests: set.requests.filter((request, place) => !isTuning(request, place)) },
  ];
}

function searchSet(
  name: string,
  tools: McpToolDefinition[],
  requests: { query: string; answers: string[] }[],
  separator: string,
): SearchSet {
  const labels = tools.map((tool) => (tool.namespace ? `${tool.namespace}${separator}${tool.name}` : tool.name));
  const placesOf = (answers: string[]): number[] =>
    [...labels.keys()].filter((place) => answers.includes(labels[place] as string));
  return { name, tools, requests: requests.map(({ query, answers }) => ({ query, answers: placesOf(answers) })) };
}

/** How often a search's text shows a right tool, as a declaration or in a line, and its mean length in tokens. */
export function shownBySearch(
  { tools, requests }: SearchSet,
  search: (query: string) => SearchResult,
): { declared: number; shown: number; tokens: number } {
  const spellings = assignIdentifiers(tools).map(qualifiedName);
  const totals = { declared: 0, shown: 0, tokens: 0 };
  for (const { query, answers } of requests) {
    const { names, declarations } = search(query);
    const inLines = new Set(declarations.match(/(?<=^\/\/ )[^\s(:]+/gm));
    const right = answers.map((place) => spellings[place] as string);
    totals.declared += Number(right.some((name) => names.includes(name) && !inLines.has(name))) / requests.length;
    totals.shown += Number(right.some((name) => names.includes(name) || inLines.has(name))) / requests.length;
    totals.tokens += encode(declarations).length / requests.length;
  }
  return totals;
}
