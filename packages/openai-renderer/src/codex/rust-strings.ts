// Codex is written in Rust, which measures and orders strings by their UTF-8 bytes.
const NON_ASCII = /[^\0-\x7f]/;
/** Rust trims Unicode's White_Space, which has U+0085 and lacks U+FEFF. */
const VISIBLE = String.raw`[^\t-\r \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]`;
const TRIMMED_LINE = new RegExp(`${VISIBLE}(?:[^\n]*${VISIBLE})?`, "g");
const encoder = new TextEncoder();

export function byteLength(text: string): number {
  return NON_ASCII.test(text) ? encoder.encode(text).length : text.length;
}

/** The lines that are not blank, each trimmed. */
export function trimmedLines(text: string): string[] {
  return text.match(TRIMMED_LINE) ?? [];
}

export function compareBytes(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let index = 0;
  while (index < shorter && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}
