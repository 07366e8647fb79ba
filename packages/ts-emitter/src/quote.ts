const NEEDS_NO_ESCAPE = /^[ !#-[\]-~]*$/;

/** A string literal. JSON leaves two line breaks unescaped, at which older compilers end the string. */
export function quote(text: string): string {
  if (NEEDS_NO_ESCAPE.test(text)) return `"${text}"`;
  return JSON.stringify(text).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}
