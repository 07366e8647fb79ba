import tokenize from "js-tokens";

const FENCE = /^[ \t]*```\w*[ \t]*$/gm;
const BLANK = /Comment$|^WhiteSpace$|^LineTerminator/;
/** A line break after one of these ends the statement. */
const ENDS_WITH_LINE = /^(return|yield|break|continue)$/;

/** A text that two scripts share if they differ only in comments and white space. */
export function gistOf(code: string): string {
  const bare = code.replace(FENCE, "");
  // Any other fence would turn strings into code, where `//` begins a comment.
  if (bare.includes("```")) return code.trim();
  const words: string[] = [];
  for (const { type, value } of tokenize(bare)) {
    if (!BLANK.test(type)) words.push(value);
    else if (value.includes("\n") && ENDS_WITH_LINE.test(words.at(-1) ?? "")) words.push(";");
  }
  return JSON.stringify(words);
}
