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

  terms(): Iterable<string> {
    return this.frequencies.keys();
  }

  /** The score of each document that holds the term, by its place in the list. */
  *scores(term: string): Iterable<[document: number, score: number]> {
    const byDocument = this.frequencies.get(term);
    if (!byDocument) return;
    const rarity = Math.log(1 + (this.size - byDocument.size + 0.5) / (byDocument.size + 0.5));
    for (const [document, frequency] of byDocument) yield [document, (rarity * frequency) / (SATURATION + frequency)];
  }
}
