// Codex is written in Rust, which measures and orders strings by their UTF-8 bytes.
const NON_ASCII = /[^\0-\x7f]/;
const encoder = new TextEncoder();

export function byteLength(text: string): number {
  return NON_ASCII.test(text) ? encoder.encode(text).length : text.length;
}

export function compareBytes(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let index = 0;
  while (index < shorter && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}
