import type { ToolDefinition } from "@toolshape/schema-ast";
import { groupBy } from "@toolshape/schema-ast/internal";
import { type Concept, indexBm25 } from "./bm25.ts";
import { createDocumentReader, FIELDS, type ToolDocument } from "./documents.ts";
import { createQueryReader } from "./query.ts";
import type { Steps } from "./stepwise.ts";
import { SYNONYMS } from "./synonyms.ts";

/** For a name whose every word was asked for: `get_issue` before `get_issue_comments`. */
const WHOLE_NAME_BONUS = 0.3;
/** For the tools of a namespace that the request names. */
const NAMESPACE_BONUS = 0.5;
/** A shorter word, such as that of `github-go`, only tells two namespaces apart. */
const MIN_NAMESPACE_WORD_LENGTH = 3;
/** Counted as further tools that match nothing, so that one match does not lift a tiny namespace. */
const NAMESPACE_DAMPING = 3;
/** For a deprecated tool, and for one that writes when the request is a question. */
const UNLIKELY = 0.7;

const QUESTION = /^(what|which|who|why|when|where|how|is|are|do|does|did|has|have)\b/i;
const DEPRECATED = /^.{0,200}\bdeprecated\b/is;

export interface Match {
  /** In the list of tools. */
  place: number;
  score: number;
}

/** Gives the tools that match a request, best first. */
export type Ranking = (query: string) => Match[];

interface Namespace {
  terms: string[];
  members: { place: number; name: string[]; isDeprecated: boolean; writes: boolean }[];
}

export function* buildRanking(tools: readonly ToolDefinition[], synonyms = SYNONYMS): Steps<Ranking> {
  const documentOf = createDocumentReader();
  const documents: ToolDocument[] = [];
  const nameTerms = new Set<string>();
  for (const tool of tools) {
    const document = documentOf(tool);
    documents.push(document);
    for (const term of [...document.name, ...document.namespace]) nameTerms.add(term);
    yield;
  }
  const scoresOf = yield* indexBm25(FIELDS, documents);
  return rankingOf(createQueryReader([...nameTerms], synonyms), scoresOf, namespacesOf(tools, documents));
}

function namespacesOf(tools: readonly ToolDefinition[], documents: ToolDocument[]): Namespace[] {
  const documentAt = (place = 0): ToolDocument => documents[place] as ToolDocument;
  return [...groupBy(tools.keys(), (place) => tools[place]?.namespace).values()].map((places) => ({
    terms: documentAt(places[0]).namespace.filter((term) => term.length >= MIN_NAMESPACE_WORD_LENGTH),
    members: places.map((place) => ({
      place,
      name: documentAt(place).name,
      isDeprecated: DEPRECATED.test(tools[place]?.description ?? ""),
      writes: tools[place]?.annotations?.readOnlyHint === false,
    })),
  }));
}

function rankingOf(
  read: (query: string) => Concept[],
  scoresOf: (concepts: Concept[]) => Float64Array,
  namespaces: Namespace[],
): Ranking {
  return (query) => {
    const concepts = read(query);
    const scores = scoresOf(concepts);
    const scoreAt = (place: number): number => scores[place] as number;
    // A term that several concepts hold keeps its greatest weight.
    const asked = new Map(concepts.flatMap((concept) => [...concept]).sort(([, a], [, b]) => a - b));
    const isQuestion = QUESTION.test(query);
    return namespaces
      .flatMap(({ terms, members }) => {
        const matches = members.filter(({ place }) => scoreAt(place) > 0);
        // A request that suits many tools of one namespace is likely meant for it, so its matches all gain.
        const total = matches.reduce((sum, { place }) => sum + scoreAt(place), 0);
        const average = total / (members.length + NAMESPACE_DAMPING);
        const ofNamespace = 1 + NAMESPACE_BONUS * shareOf(terms, (term) => asked.get(term) === 1);
        return matches.map(({ place, name, isDeprecated, writes }) => {
          const ofName = 1 + WHOLE_NAME_BONUS * shareOf(name, (term) => asked.has(term));
          const weight = isDeprecated || (isQuestion && writes) ? UNLIKELY : 1;
          return { place, score: (scoreAt(place) + average) * ofNamespace * ofName * weight };
        });
      })
      .sort((a, b) => b.score - a.score || a.place - b.place);
  };
}

function shareOf(terms: string[], isAsked: (term: string) => boolean): number {
  return terms.filter(isAsked).length / (terms.length || 1);
}
