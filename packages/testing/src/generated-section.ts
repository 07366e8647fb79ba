import { readFileSync, writeFileSync } from "node:fs";
import { fromRoot } from "./paths.ts";

/** A page's text with new content between `<!-- generated: NAME -->` and the next `<!-- /generated -->`. */
export function withSection(page: string, name: string, content: string): string {
  const text = readFileSync(fromRoot(page), "utf8");
  const opening = `<!-- generated: ${name} -->`;
  const start = text.indexOf(opening);
  const end = text.indexOf("<!-- /generated -->", start);
  if (start === -1 || end === -1) throw new Error(`${page} has no generated section named ${name}.`);
  return `${text.slice(0, start)}${opening}\n\n${content.trim()}\n\n${text.slice(end)}`;
}

export function writeSection(page: string, name: string, content: string): void {
  writeFileSync(fromRoot(page), withSection(page, name, content));
}
