import { readFileSync } from "node:fs";
import type { McpToolDefinition } from "@toolshape/schema-ast";
import { fromRoot } from "./paths.ts";
import { realServers } from "./reference-data.ts";

/** A model-labelled request over the real servers. All were written, and split in halves, before the search was. */
export interface SearchRequest {
  half: "tuning" | "held-out";
  request: string;
  /** Each of these would do, as `server/tool`. */
  tools: string[];
}

export function searchRequests(): SearchRequest[] {
  const lines = readFileSync(fromRoot("packages/testing/src/search-requests.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** The tools of all real servers, with a namespace for each server. */
export function allRealTools(): McpToolDefinition[] {
  return realServers().flatMap(({ name, tools }) => tools.map((tool) => ({ ...tool, namespace: name })));
}

/** The share of requests for which a search gives a right tool. */
export function hitRate(requests: SearchRequest[], search: (request: string) => McpToolDefinition[]): number {
  const hits = requests.filter(({ request, tools }) =>
    search(request).some(({ namespace, name }) => tools.includes(`${namespace}/${name}`)),
  );
  return hits.length / requests.length;
}
