import type { ToolDefinition } from "@toolshape/schema-ast";
import { Bm25, type Concept } from "./bm25.ts";
import { documentsOf, FIELDS, type ToolDocument } from "./documents.ts";
import { createQueryReader } from "./query.ts";
import { SYNONYMS } from "./synonyms.ts";

/** For a name whose every word was asked for: `get_issue` before `get_issue_comments`. */
const WHOLE_NAME_BONUS = 0.3;
/** For a deprecated tool, and for one that writes when the request is a question. */
const UNLIKELY = 0.7;

const QUESTION = /^(what|which|who|why|when|where|how|is|are|do|does|did|has|have)\b/i;
const DEPRECATED = /^.{0,200}\bdeprecated\b/is;

/** Gives the places in the list of the tools that match a request, best first. */
export function createRanking(tools: readonly ToolDefinition[], synonyms = SYNONYMS): (query: string) => number[] {
  const documents = documentsOf(tools);
  const index = new Bm25(FIELDS, documents);
  const nameTerms = new Set(documents.flatMap(({ name, namespace }) => [...name, ...namespace]));
  const read = createQueryReader([...nameTerms], synonyms);

  return (query) => {
    const concepts = read(query);
    const totals = new Map<number, number>();
    for (const concept of concepts) {
      for (const [place, score] of index.scores(concept)) totals.set(place, (totals.get(place) ?? 0) + score);
    }
    const isQuestion = QUESTION.test(query);
    return [...totals]
      .map(([place, total]) => {
        const { description = "", annotations } = tools[place] as ToolDefinition;
        const isUnlikely = DEPRECATED.test(description) || (isQuestion && annotations?.readOnlyHint === false);
        const bonus = WHOLE_NAME_BONUS * shareOfName(documents[place] as ToolDocument, concepts);
        return { place, score: total * (1 + bonus) * (isUnlikely ? UNLIKELY : 1) };
      })
      .sort((a, b) => b.score - a.score || a.place - b.place)
      .map(({ place }) => place);
  };
}

function shareOfName({ name }: ToolDocument, concepts: Concept[]): number {
  return name.filter((term) => concepts.some((concept) => concept.has(term))).length / (name.length || 1);
}
