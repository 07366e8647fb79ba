import { stemmer } from "stemmer";

/** English words that carry grammar and no subject. */
const STOP_WORDS = new Set(
  `a about after also am an and any anyone anything are as at be because been before being both but by can could d did
  do does doing don each else for from had has have he her here him his how i if in into is it its just ll m may me
  might must my of on onto or our ours please re s she should so some someone something such t than that the their them
  then there these they this those to too us ve very was we were what when where whether which while who whom whose why
  will with would you your`.split(/\s+/),
);

/** Scripts that put no space between words. Pairs of neighbouring characters stand in for their words. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]+/gu;

/** The words of prose or of an identifier, in lower case and without accents. */
export function wordsOf(text: string): string[] {
  const spaced = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ")
    .replace(UNSPACED, (run) => ` ${Array.from(run, (_, start) => run.slice(start, start + 2)).join(" ")} `);
  return spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export function termsOf(words: string[]): string[] {
  return words.filter((word) => !STOP_WORDS.has(word)).map(termOf);
}

const MAX_WORD_LENGTH = 40;

/** The form under which a word is indexed and looked up. */
export function termOf(word: string): string {
  return stemmer(word.slice(0, MAX_WORD_LENGTH));
}

/** What stands between spaces and ASCII punctuation: a word, an identifier, or text of another script. */
const CHUNK = /[\dA-Za-z\x80-\uffff]+/g;

/** Gives the terms of a text. Texts repeat a few thousand chunks, so it splits and stems each only once. */
export function createTermReader(): (text: string) => string[] {
  const known = new Map<string, string[]>();
  return (text) => {
    const terms: string[] = [];
    for (const chunk of text.match(CHUNK) ?? []) {
      let own = known.get(chunk);
      if (!own) {
        own = termsOf(wordsOf(chunk));
        known.set(chunk, own);
      }
      for (const term of own) terms.push(term);
    }
    return terms;
  };
}
