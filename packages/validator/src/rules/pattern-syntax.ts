/** One escape, character class, group opening or counted range. Matching the first two keeps their insides apart. */
const TOKEN = /\\[\s\S]|\[(?:\\[\s\S]|[^\]\\])*\]?|\(\?<?[=!]|\{\d+(?:,\d*)?\}/g;

/** What a pattern uses that some engines lack. The pattern is read, never run. */
export function syntaxOf(pattern: string): {
  hasUnicodeProperty: boolean;
  hasLookaround: boolean;
  hasBackreference: boolean;
  hasWordBoundary: boolean;
  largestCount: number;
} {
  const tokens = pattern.match(TOKEN) ?? [];
  const has = (token: RegExp): boolean => tokens.some((each) => token.test(each));
  const counts = tokens.filter((token) => token.startsWith("{")).flatMap((token) => token.match(/\d+/g) ?? []);
  return {
    hasUnicodeProperty: /\\[pP]\{/.test(pattern.replaceAll("\\\\", "")),
    hasLookaround: has(/^\(/),
    hasBackreference: has(/^\\[1-9k]/),
    hasWordBoundary: has(/^\\[bB]/),
    largestCount: counts.reduce((largest, count) => Math.max(largest, Number(count)), 0),
  };
}
