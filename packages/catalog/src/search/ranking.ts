import type { ToolDefinition } from "@toolshape/schema-ast";
import { groupBy } from "@toolshape/schema-ast/internal";
import { Bm25, type Concept } from "./bm25.ts";
import { documentsOf, FIELDS, type ToolDocument } from "./documents.ts";
import { createQueryReader } from "./query.ts";
import { SYNONYMS } from "./synonyms.ts";

/** For a name whose every word was asked for: `get_issue` before `get_issue_comments`. */
const WHOLE_NAME_BONUS = 0.3;
/** For a deprecated tool, and for one that writes when the request is a question. */
const UNLIKELY = 0.7;
/** Counted as further tools that match nothing, so that one match does not lift a tiny namespace. */
const NAMESPACE_DAMPING = 3;

const QUESTION = /^(what|which|who|why|when|where|how|is|are|do|does|did|has|have)\b/i;
const DEPRECATED = /^.{0,200}\bdeprecated\b/is;

export interface Match {
  /** In the list of tools. */
  place: number;
  score: number;
}

/** Gives the tools that match a request, best first. */
export function createRanking(tools: readonly ToolDefinition[], synonyms = SYNONYMS): (query: string) => Match[] {
  const documents = documentsOf(tools);
  const index = new Bm25(FIELDS, documents);
  const nameTerms = new Set(documents.flatMap(({ name, namespace }) => [...name, ...namespace]));
  const read = createQueryReader([...nameTerms], synonyms);
  const namespaces = [...groupBy(tools.keys(), (place) => tools[place]?.namespace).values()];

  return (query) => {
    const concepts = read(query);
    const totals = new Map<number, number>();
    for (const concept of concepts) {
      for (const [place, score] of index.scores(concept)) totals.set(place, (totals.get(place) ?? 0) + score);
    }
    for (const members of namespaces) addAverage(totals, members);
    const isQuestion = QUESTION.test(query);
    return [...totals]
      .map(([place, total]) => {
        const { description = "", annotations } = tools[place] as ToolDefinition;
        const isUnlikely = DEPRECATED.test(description) || (isQuestion && annotations?.readOnlyHint === false);
        const bonus = WHOLE_NAME_BONUS * shareOfName(documents[place] as ToolDocument, concepts);
        return { place, score: total * (1 + bonus) * (isUnlikely ? UNLIKELY : 1) };
      })
      .sort((a, b) => b.score - a.score || a.place - b.place);
  };
}

/** A request that suits many tools of one namespace is likely meant for it, so its matches all gain. */
function addAverage(totals: Map<number, number>, members: number[]): void {
  const matches = members.map((place) => ({ place, total: totals.get(place) ?? 0 })).filter(({ total }) => total > 0);
  const average = matches.reduce((sum, { total }) => sum + total, 0) / (members.length + NAMESPACE_DAMPING);
  for (const { place, total } of matches) totals.set(place, total + average);
}

function shareOfName({ name }: ToolDocument, concepts: Concept[]): number {
  return name.filter((term) => concepts.some((concept) => concept.has(term))).length / (name.length || 1);
}
