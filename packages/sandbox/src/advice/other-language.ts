import tokenize from "js-tokens";

const MAX_READ_CHARACTERS = 5000;
const FENCE = /^[ \t]*(?:```|~~~).*$/gm;
const QUOTED = /Comment$|^StringLiteral$|Template/;

const COMMANDS = `ls cat cd pwd grep rg find curl wget echo mkdir rm cp mv touch head tail sed awk wc git npm npx pip
  python python3 node docker kubectl sudo bash sh`.split(/\s+/);

/** What a language has at the start of a line or in a call, and JavaScript does not. */
const SIGNS: [language: string, signs: RegExp[]][] = [
  [
    "Python",
    [
      /^ *(```|~~~)py/m,
      /^ *((async )?def \w+\(|from [\w.]+ import |import [\w.]+( as \w+)?(, [\w.]+)*$|(elif|except)\b.*:$)/m,
      /^ *(for [\w, ]+ in|if|while|with) [^{};]*:( *$| \w)/m,
      /\[.* for [\w, ]+ in |(?<![.\w])(print\(f""|len\()|[(:=,] ?(True|False|None)\b/,
    ],
  ],
  [
    "a shell command",
    [
      /^ *(```|~~~)(sh|bash|zsh|shell|console)|^#!.*sh\b/m,
      new RegExp(`^\\s*(#.*\\s+)?(\\$ )?(${COMMANDS.join("|")})( +[^=( ]| *$)`),
    ],
  ],
  ["SQL", [/^ *(```|~~~)sql/m, /^\s*(select\s[^;]*\bfrom|insert into|delete from|update \w+ set|create table)\s/i]],
];

/** The language of code that has failed, if it seems not to be JavaScript. Strings and comments may hold any. */
export function otherLanguageOf(code: string): string | undefined {
  const start = code.slice(0, MAX_READ_CHARACTERS).replaceAll("\r", "").replaceAll("\t", " ");
  const tokens = [...tokenize(start.replace(FENCE, ""))];
  const bare = tokens.map(({ type, value }) => (QUOTED.test(type) ? '""' : value)).join("");
  const texts = [bare, /^\s*(```|~~~).*/.exec(start)?.[0] ?? ""];
  return SIGNS.find(([, signs]) => signs.some((sign) => texts.some((text) => sign.test(text))))?.[0];
}
