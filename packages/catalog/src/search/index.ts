import type { ToolAuth } from "@toolshape/schema-ast";
import type { Catalog } from "../catalog.ts";
import type { Learner } from "../learn/learning.ts";
import { asComments, instructionsOf, listingOf, summaryOf } from "../lines.ts";
import { Declarations } from "./declarations.ts";
import { Finder, type Findings } from "./finder.ts";

export interface SearchOptions {
  /** How many matches to declare. By default the good ones, up to eight. A namespace is always listed whole. */
  limit?: number;
  /** The caller, whose learned result types are shown. */
  auth?: ToolAuth;
}

export interface SearchResult {
  /** The best matches, with all that are declared or listed, spelled as a script calls them. */
  names: string[];
  /** TypeScript for the matches. What else a model should know stands in comments. */
  declarations: string;
}

interface ToolSearch {
  search(query: string, options?: { limit?: number; learner?: Learner }): SearchResult;
  prepare(): Promise<void>;
}

/** Declarations stand by namespace, so a comment names the best of them. */
const NAMED_AS_BEST = 3;
/** So few tools cost less to declare than a second search does. */
const MAX_DECLARED_OF_LISTING = 5;
/** A longer listing has names alone. */
const MAX_LISTING_CHARACTERS = 16_000;
const INSTRUCTION_CHARACTERS = { matched: { each: 1500, all: 3000 }, listed: { each: 6000, all: 6000 } };

/** Answers a query with the text that a model reads. Nothing is indexed before the first search. */
export function createToolSearch(catalog: Catalog): ToolSearch {
  const finder = new Finder(catalog);
  const search: ToolSearch["search"] = (query, { limit, learner } = {}) => {
    if (typeof query !== "string")
      throw new TypeError('A search takes its query as a string, such as "send an email".');
    if (limit !== undefined && !(limit >= 1)) {
      throw new RangeError(`A search's limit must be 1 or more, but is ${limit}.`);
    }
    const found = finder.find(query, limit);
    const declarations = new Declarations(catalog, learner);
    declareBest(declarations, found, limit !== undefined);
    const comments = asComments(notesOn(catalog, found, declarations));
    return {
      names: [...new Set([...found.best, ...declarations.places, ...found.listed])].map((place) =>
        catalog.spell(place),
      ),
      declarations: [declarations.code(), ...comments].filter(Boolean).join("\n"),
    };
  };
  return { search, prepare: () => finder.prepare() };
}

/** @param hasLimit says that the caller chose how many to declare. Otherwise only the good matches are. */
function declareBest(declarations: Declarations, found: Findings, hasLimit: boolean): void {
  const { isInFull, named, ofSteps, best, good, listed } = found;
  for (const place of hasLimit ? best : new Set([...named, ...ofSteps, ...good])) {
    if (named.includes(place)) declarations.add(place, isInFull ? "full" : place === named[0] ? "named" : "best");
    else declarations.add(place, hasLimit || place === best[0] || ofSteps.includes(place) ? "best" : "runnerUp");
  }
  if (hasLimit || listed.length > MAX_DECLARED_OF_LISTING) return;
  for (const place of listed) if (!declarations.places.includes(place)) declarations.add(place, "runnerUp");
}

function notesOn(catalog: Catalog, { named, listed, best, shown }: Findings, declarations: Declarations): string[] {
  const declared = declarations.places;
  const others = [...new Set([...listed, ...shown])].filter((place) => !declared.includes(place));
  const leaders = declared
    .filter((place) => !listed.includes(place))
    .slice(0, NAMED_AS_BEST)
    .map((place) => catalog.spell(place));
  return [
    ...(leaders.length > 1 ? [`Best match first: ${leaders.join(", ")}`] : []),
    ...declarations.notes,
    ...instructionsOf(
      catalog,
      [...listed, ...declared],
      INSTRUCTION_CHARACTERS[listed.length > 0 ? "listed" : "matched"],
    ),
    ...lineForEach(catalog, others),
    ...(listed.length === 0 && named.length === 0 ? howToList(catalog, best.length > 0) : []),
  ];
}

function lineForEach(catalog: Catalog, places: number[]): string[] {
  if (places.length === 0) return [];
  const summaries = places.map((place) => summaryOf(catalog, place));
  const fits = summaries.join().length <= MAX_LISTING_CHARACTERS;
  return [
    "Search for a name to get its declaration:",
    ...(fits ? summaries : places.map((place) => catalog.spell(place))),
  ];
}

/** Matches can all be wrong, so a search by words always says how to go on. */
function howToList({ byNamespace }: Catalog, hasMatches: boolean): string[] {
  const listings = [...byNamespace].map(([namespace, members]) => `${listingOf(namespace)} (${members.length})`);
  if (listings.length === 0) return ["There are no tools."];
  const advice = hasMatches
    ? "Not what you need? Reword, or list a namespace:"
    : "No tool matches. Name the operation and its object, without your values, or list a namespace by searching for one of:";
  return [advice, listings.join(", ")];
}
