// Whoever approves a call must see all that it says.

/** Controls, marks that turn or hide text, spaces that pass for the plain one, and the brackets of our own remarks. */
const DECEPTIVE = /(?![ \n\t])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800⟨⟩]/u;
/** Enough to push what follows out of sight. A line's indentation is left as it is. `{16,}` would overflow V8's stack. */
const LONG_GAP = /(?<![\n ]) {16} *|(?:\n[ \t]*){8}[\n \t]*\n/u;
const HIDDEN = new RegExp(`((?:${DECEPTIVE.source}){1,1000}|${LONG_GAP.source})`, "u");

/** A text in parts. Every second one spells out what a reader would not see. */
export function hiddenPartsOf(text: string): string[] {
  return text.split(HIDDEN).map((part, index) => (index % 2 === 0 ? part : spell(part)));
}

export function spellOutHidden(text: string): string {
  return hiddenPartsOf(text).join("");
}

function spell(hidden: string): string {
  if (hidden[0] === " ") return `⟨${hidden.length} spaces⟩`;
  if (hidden[0] === "\n") return `\n⟨${hidden.split("\n").length - 2} blank lines⟩\n`;
  return hidden.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
