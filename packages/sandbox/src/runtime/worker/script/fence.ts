const FENCED_BLOCK = /^([ \t]*(`{3,}|~{3,})(?:[ \t]*([\w-]*)[ \t]*$)?)([\s\S]*?)(?:\2[`~]*[ \t]*$|(?![\s\S]))/gm;
const SCRIPT_LANGUAGE = /^(|js|ts|javascript|typescript|jsx|tsx|mjs|node)$/i;

/** Spaces in place of the text, so that what follows keeps its line and column. */
export function blank(text: string): string {
  return text.replace(/[^\r\n]/g, " ");
}

export function hasFence(text: string): boolean {
  return /^[ \t]*(```|~~~)/m.test(text);
}

/** The code in a Markdown text's fences, with all else blanked; `undefined` if there is none. */
export function fencedCode(text: string): string | undefined {
  let code: string | undefined;
  for (const { index, 1: opening = "", 3: language = "", 4: content } of text.matchAll(FENCED_BLOCK)) {
    if (!SCRIPT_LANGUAGE.test(language)) continue;
    code ??= "";
    code += blank(text.slice(code.length, index + opening.length)) + content;
  }
  return code;
}
