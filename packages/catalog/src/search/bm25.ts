/** One thing that a request asks for: its own term with a weight of 1, and those that can stand for it with less. */
export type Concept = Map<string, number>;

export interface Field {
  weight: number;
  /** How far a long text dilutes a match, from 0 to 1. */
  lengthNormalization: number;
}

/** How many weighted occurrences give half of a term's highest score. */
const SATURATION = 2;

/**
 * BM25F (Robertson, Zaragoza and Taylor, 2004). It sums a term's occurrences over all fields before they saturate, so
 * that one word repeated in a name, a title and a description does not outweigh two different words.
 */
export class Bm25<Name extends string> {
  private readonly frequencies = new Map<string, Map<number, number>>();
  private readonly size: number;

  constructor(fields: Record<Name, Field>, documents: Record<Name, string[]>[]) {
    this.size = documents.length;
    for (const [name, { weight, lengthNormalization }] of Object.entries(fields) as [Name, Field][]) {
      const texts = documents.map((document) => document[name]);
      const averageLength = texts.flat().length / texts.filter((terms) => terms.length > 0).length;
      texts.forEach((terms, document) => {
        const occurrence = weight / (1 - lengthNormalization + (lengthNormalization * terms.length) / averageLength);
        for (const term of terms) {
          const byDocument = this.frequencies.get(term) ?? new Map<number, number>();
          this.frequencies.set(term, byDocument.set(document, (byDocument.get(document) ?? 0) + occurrence));
        }
      });
    }
  }

  /** The score of each document that holds the concept, by its place in the list. Its best term counts. */
  scores(concept: Concept): Map<number, number> {
    const holdersOf = (term: string): Map<number, number> => this.frequencies.get(term) ?? new Map();
    const allHolders = new Set([...concept.keys()].flatMap((term) => [...holdersOf(term).keys()]));
    const scores = new Map<number, number>();
    for (const [term, weight] of concept) {
      const holders = holdersOf(term);
      // A rare stand-in for a common word says no more than that word does.
      const { size } = weight === 1 ? holders : allHolders;
      const rarity = Math.log(1 + (this.size - size + 0.5) / (size + 0.5));
      for (const [document, frequency] of holders) {
        const score = (weight * rarity * frequency) / (SATURATION + frequency);
        scores.set(document, Math.max(score, scores.get(document) ?? 0));
      }
    }
    return scores;
  }
}
