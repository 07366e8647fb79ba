import type { Catalog } from "../catalog.ts";
import { NameLookup } from "./names.ts";
import { IN_FULL, stepsOf } from "./query.ts";
import { buildRanking, type Match, type Ranking } from "./ranking.ts";
import { Stepwise } from "./stepwise.ts";

/** What a query leads to. Each tool is given by its place in the list. */
export interface Findings {
  /** The query asks for declarations that are not abridged. */
  isInFull: boolean;
  named: number[];
  /** The members of the namespaces that the query lists. */
  listed: number[];
  /** The best match of each step, for a query such as "open page, fill form". */
  ofSteps: number[];
  /** The named tools, those of the steps, and then the other matches, up to the limit. */
  best: number[];
  /** The matches that score near the best one, best first. */
  good: number[];
  /** All that are worth a declaration or a line, best first. */
  shown: number[];
}

const DEFAULT_LIMIT = 5;
const MAX_GOOD = 8;
const MAX_QUERY_CHARACTERS = 1000;
/**
 * How many tools a result shows in all, and the share of the best score that earns a declaration instead of a line.
 * Whoever names a tool has little use for others.
 */
const BREADTH = {
  words: { maxShown: 25, goodShare: 0.5 },
  wordsAndName: { maxShown: 12, goodShare: 0.9 },
  namesOnly: { maxShown: 5, goodShare: Number.POSITIVE_INFINITY },
};
/** Below this share of the best score, a match is not worth a line. */
const WEAK_MATCH = 0.2;

/** Finds tools by what they do, by name or by namespace. */
export class Finder {
  private readonly lookup: Stepwise<NameLookup>;
  private readonly ranking: Stepwise<Ranking>;

  constructor(catalog: Catalog) {
    this.ranking = new Stepwise(() => buildRanking(catalog.tools));
    this.lookup = new Stepwise(() => NameLookup.build(catalog));
  }

  /** Builds in slices what `find` would otherwise build at a stretch. */
  async prepare(): Promise<void> {
    await this.lookup.inSlices();
    await this.ranking.inSlices();
  }

  find(text: string, limit: number | undefined): Findings {
    const lookup = this.lookup.now();
    const query = text.slice(0, MAX_QUERY_CHARACTERS).trim();
    const isInFull = query.endsWith(IN_FULL);
    const named = lookup.toolsNamedBy(isInFull ? query.slice(0, -IN_FULL.length) : query);
    const { listed, rest } = lookup.splitListings(query);
    const words = isInFull && named.length > 0 ? "" : rest;
    const ranked = this.rank(words);
    // Each step gets its own best match, so that the matches of one cannot crowd out the others.
    const ofSteps = named.length > 0 ? [] : stepsOf(words).flatMap((step) => this.rank(step)[0]?.place ?? []);
    const wanted = [...named, ...ofSteps];
    const count = limit ?? Math.max(DEFAULT_LIMIT, wanted.length);
    const best = [...new Set([...wanted, ...ranked.map(({ place }) => place)])].slice(0, count);
    const { maxShown, goodShare } =
      BREADTH[named.length === 0 ? "words" : lookup.isOnlyNames(rest) ? "namesOnly" : "wordsAndName"];
    const shown = [...new Set([...best, ...scoringAtLeast(WEAK_MATCH, ranked)])].slice(0, maxShown);
    return {
      isInFull,
      named,
      listed,
      ofSteps,
      best,
      good: scoringAtLeast(goodShare, ranked).slice(0, MAX_GOOD),
      shown,
    };
  }

  private rank(words: string): Match[] {
    return words ? this.ranking.now()(words) : [];
  }
}

/** @param share is of the best score. */
function scoringAtLeast(share: number, ranked: Match[]): number[] {
  return ranked.filter(({ score }) => score >= share * (ranked[0] as Match).score).map(({ place }) => place);
}
