/** A text with its percent escapes read. People write names such as `100%` without encoding them, and those stay. */
export function percentDecoded(text: string): string {
  try {
    return text.includes("%") ? decodeURIComponent(text) : text;
  } catch {
    return text;
  }
}
