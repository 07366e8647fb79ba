import type { Steps } from "./stepwise.ts";

/** One thing that a request asks for: its own term with a weight of 1, and those that can stand for it with less. */
export type Concept = Map<string, number>;

export interface Field {
  weight: number;
  /** How far a long text dilutes a match, from 0 to 1. */
  lengthNormalization: number;
}

/** The documents that hold a term, by their places in the list, and how often each does. */
interface Holders {
  places: number[];
  frequencies: number[];
}

/** How many weighted occurrences give half of a term's highest score. */
const SATURATION = 2;

/**
 * BM25F (Robertson, Zaragoza and Taylor, 2004). It sums a term's occurrences over all fields before they saturate, so
 * that one word repeated in a name, a title and a description does not outweigh two different words.
 * @returns each document's score for some concepts. Of each concept, the document's best term counts.
 */
export function* indexBm25<Name extends string>(
  fields: Record<Name, Field>,
  documents: Record<Name, string[]>[],
): Steps<(concepts: Concept[]) => Float64Array> {
  const measured = (Object.entries(fields) as [Name, Field][]).map(([name, field]) => {
    const lengths = documents.map((document) => document[name].length).filter(Boolean);
    return { ...field, name, averageLength: lengths.reduce((sum, length) => sum + length, 0) / lengths.length };
  });
  const holdersByTerm = new Map<string, Holders>();
  for (const [place, document] of documents.entries()) {
    for (const { name, weight, lengthNormalization, averageLength } of measured) {
      const terms = document[name];
      const occurrence = weight / (1 - lengthNormalization + (lengthNormalization * terms.length) / averageLength);
      for (const term of terms) {
        const holders = holdersByTerm.get(term);
        if (holders) count(holders, place, occurrence);
        else holdersByTerm.set(term, { places: [place], frequencies: [occurrence] });
      }
    }
    yield;
  }
  return scorerOf(holdersByTerm, documents.length);
}

function count({ places, frequencies }: Holders, place: number, occurrence: number): void {
  const last = places.length - 1;
  if (places[last] === place) (frequencies[last] as number) += occurrence;
  else {
    places.push(place);
    frequencies.push(occurrence);
  }
}

function scorerOf(holdersByTerm: Map<string, Holders>, size: number): (concepts: Concept[]) => Float64Array {
  return (concepts) => {
    const totals = new Float64Array(size);
    for (const concept of concepts) {
      const terms = [...concept].flatMap(([term, weight]) => {
        const holders = holdersByTerm.get(term);
        return holders ? { ...holders, weight } : [];
      });
      const holdersOfAny = new Set<number>();
      for (const { places } of terms) for (const place of places) holdersOfAny.add(place);

      const best = new Float64Array(size);
      for (const { places, frequencies, weight } of terms) {
        // A rare stand-in for a common word says no more than that word does.
        const held = weight === 1 ? places.length : holdersOfAny.size;
        const rarity = Math.log(1 + (size - held + 0.5) / (held + 0.5));
        places.forEach((place, index) => {
          const frequency = frequencies[index] as number;
          best[place] = Math.max(best[place] as number, (weight * rarity * frequency) / (SATURATION + frequency));
        });
      }
      for (const place of holdersOfAny) totals[place] = (totals[place] as number) + (best[place] as number);
    }
    return totals;
  };
}
