import type { Concept } from "./bm25.ts";
import { termOf, termsOf, wordsOf } from "./words.ts";

/** Ends a query for a declaration that is never abridged. */
export const IN_FULL = " in full";

const SYNONYM_WEIGHT = 0.8;
const ABBREVIATION_WEIGHT = 0.7;
const MIN_ABBREVIATION_LENGTH = 3;
const MAX_STEP_WORDS = 5;

/** A request gives a value where a tool's description names its kind. */
const KINDS_OF_VALUE: [kind: string, shape: RegExp][] = [
  ["email", /\w@[\w-]+\.\w/],
  ["url", /^https?:|^www\.|\.(com|org|net|io|dev)\b/],
  ["file", /\.[a-z]{2,4}\W*$/],
];

/** The steps of a query such as "open page, fill form, click". A sentence with commas has none. */
export function stepsOf(query: string): string[] {
  const parts = query.split(/[,;]/).filter((part) => part.trim());
  return parts.length > 1 && parts.every((part) => wordsOf(part).length <= MAX_STEP_WORDS) ? parts : [];
}

/** Reads a request as concepts. `nameTerms` are the terms that tools and namespaces are named with. */
export function createQueryReader(nameTerms: string[], synonyms: string[][]): (query: string) => Concept[] {
  const meanings = synonyms.map((words) => words.map(termOf));
  const known = new Set([...nameTerms, ...meanings.flat()]);

  const conceptOf = (term: string): Concept => {
    const mayBeAbbreviation = term.length >= MIN_ABBREVIATION_LENGTH && !known.has(term);
    const longer = mayBeAbbreviation ? nameTerms.filter((name) => name.startsWith(term)) : [];
    const alike = meanings.filter((meaning) => meaning.includes(term)).flat();
    return new Map([
      ...longer.map((other) => [other, ABBREVIATION_WEIGHT] as const),
      ...alike.map((other) => [other, SYNONYM_WEIGHT] as const),
      [term, 1],
    ]);
  };

  return (query) => {
    const words = wordsOf(query);
    // "log in" and "to-do" are one word in a name.
    const compounds = words.slice(1).map((word, before) => termOf(words[before] + word));
    const kinds = query.split(/\s+/).flatMap((word) => KINDS_OF_VALUE.find(([, shape]) => shape.test(word))?.[0] ?? []);
    const terms = termsOf([...words, ...kinds]);
    return [...new Set([...terms, ...compounds.filter((term) => known.has(term))])].map(conceptOf);
  };
}
