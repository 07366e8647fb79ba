import type { ToolAuth } from "@toolshape/schema-ast";
import type { Catalog } from "../catalog.ts";
import type { Learner } from "../learn/learning.ts";
import { asComments, instructionsOf, listingOf, summaryOf } from "../lines.ts";
import { Declarations } from "./declarations.ts";
import { Finder, type Findings } from "./finder.ts";

export interface SearchOptions {
  /** How many matches to declare. By default the good ones among the best five. A namespace is always listed whole. */
  limit?: number;
  /** The caller, whose learned result types are shown. */
  auth?: ToolAuth;
}

export interface SearchResult {
  /** The best matches or the listed tools, spelled as a script calls them. */
  names: string[];
  /** TypeScript for the matches. What else a model should know stands in comments. */
  declarations: string;
}

type Search = (query: string, options?: { limit?: number; learner?: Learner }) => SearchResult;

/** Once the declarations are this long, further matches get a line. */
const ENOUGH_CHARACTERS = 4000;
/** A longer listing has names alone. */
const MAX_LISTING_CHARACTERS = 16_000;
const INSTRUCTION_CHARACTERS = { matched: { each: 1500, all: 3000 }, listed: { each: 6000, all: 6000 } };

/** Answers a query with the text that a model reads. Nothing is indexed before the first search. */
export function createToolSearch(catalog: Catalog): Search {
  let finder: Finder | undefined;
  return (query, { limit, learner } = {}) => {
    if (typeof query !== "string")
      throw new TypeError('A search takes its query as a string, such as "send an email".');
    if (limit !== undefined && !(limit >= 1)) {
      throw new RangeError(`A search's limit must be 1 or more, but is ${limit}.`);
    }
    finder ??= new Finder(catalog);
    const found = finder.find(query, limit);
    const declarations = new Declarations(catalog, learner);
    declareBest(declarations, found, limit !== undefined);
    const comments = asComments(notesOn(catalog, found, declarations));
    return {
      names: [...new Set([...found.best, ...found.listed])].map((place) => catalog.spell(place)),
      declarations: [declarations.code(), ...comments].filter(Boolean).join("\n"),
    };
  };
}

/** @param hasLimit says that the caller chose how many to declare. Otherwise only the good matches are. */
function declareBest(declarations: Declarations, found: Findings, hasLimit: boolean): void {
  const { isInFull, named, ofSteps, best, good } = found;
  for (const place of best) {
    const isGood = good.has(place) && declarations.length < ENOUGH_CHARACTERS;
    if (named.includes(place)) declarations.add(place, isInFull ? "full" : place === named[0] ? "named" : "matched");
    else if (hasLimit || ofSteps.includes(place) || isGood) declarations.add(place, "matched");
  }
}

function notesOn(catalog: Catalog, { named, listed, best, shown }: Findings, declarations: Declarations): string[] {
  const declared = declarations.places;
  const others = shown.filter((place) => !declared.includes(place));
  return [
    ...(declared.length > 1 ? [`Best match first: ${declared.map((place) => catalog.spell(place)).join(", ")}`] : []),
    ...declarations.notes,
    ...instructionsOf(
      catalog,
      [...listed, ...declared],
      INSTRUCTION_CHARACTERS[listed.length > 0 ? "listed" : "matched"],
    ),
    ...lineForEach(catalog, [...new Set([...listed, ...others])]),
    ...(listed.length === 0 && named.length === 0 ? howToList(catalog, best.length > 0) : []),
  ];
}

function lineForEach(catalog: Catalog, places: number[]): string[] {
  if (places.length === 0) return [];
  const summaries = places.map((place) => summaryOf(catalog, place));
  const fits = summaries.join().length <= MAX_LISTING_CHARACTERS;
  return [
    "Search for any of these names to get their declarations:",
    ...(fits ? summaries : places.map((place) => catalog.spell(place))),
  ];
}

/** Matches can all be wrong, so a search by words always says how to go on. */
function howToList({ byNamespace }: Catalog, hasMatches: boolean): string[] {
  const listings = [...byNamespace].map(([namespace, members]) => `${listingOf(namespace)} (${members.length})`);
  if (listings.length === 0) return ["There are no tools."];
  const opening = hasMatches ? "Not what you need?" : "No tool matches.";
  return [
    `${opening} Name the operation and its object, without your values, or list a namespace by searching for one of:`,
    listings.join(", "),
  ];
}
