import type { ToolDefinition } from "@toolshape/schema-ast";
import { Bm25 } from "./bm25.ts";
import { documentsOf, FIELDS } from "./documents.ts";
import { isStopWord, termOf, wordsOf } from "./words.ts";

/** Gives the places in the list of the tools that match a request, best first. */
export function createRanking(tools: readonly ToolDefinition[]): (query: string) => number[] {
  const index = new Bm25(FIELDS, documentsOf(tools));
  return (query) => {
    const totals = new Map<number, number>();
    for (const word of new Set(wordsOf(query).filter((word) => !isStopWord(word)))) {
      for (const [tool, score] of index.scores(termOf(word))) totals.set(tool, (totals.get(tool) ?? 0) + score);
    }
    return [...totals].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([tool]) => tool);
  };
}
