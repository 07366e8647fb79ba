export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

/** For a parser that takes no byte order mark. Every offset stays as it is. */
export function withoutMark(text: string): string {
  return text.replace(/^\uFEFF/, " ");
}
