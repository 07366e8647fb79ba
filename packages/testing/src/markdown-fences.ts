export interface Fence {
  /** The words after the opening backticks. */
  language: string;
  code: string;
  /** The line of the opening backticks, from 1. */
  line: number;
  /** Whether only blank lines part it from the fence before. */
  followsFence: boolean;
}

export function fencesOf(markdown: string): Fence[] {
  let previousEnd = Number.NaN;
  return [...markdown.matchAll(/^(`{3,})(.*)\n([\s\S]*?)^\1$/gm)].map((match) => {
    const followsFence = previousEnd > 0 && markdown.slice(previousEnd, match.index).trim() === "";
    previousEnd = match.index + match[0].length;
    const line = markdown.slice(0, match.index).split("\n").length;
    return { language: match[2] ?? "", code: match[3] ?? "", line, followsFence };
  });
}
