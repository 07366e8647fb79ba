import type { ASTNode } from "@toolshape/schema-ast";
import { splitPointer } from "@toolshape/schema-ast/internal";
import { type Doc, NO_TEXTS, type Type } from "../model/type.ts";
import { tagsOf } from "./tags.ts";

/** What a schema says that its type cannot. */
export function docOf(node: ASTNode, type: Type, rootName: string): Doc | undefined {
  const { title, description } = node;
  const paragraphs = description?.trim() ? [description] : NO_TEXTS;
  const tags = tagsOf(node, type);
  if (title && !isRedundant(title, node, rootName)) return { paragraphs: [title, ...paragraphs], tags };
  return paragraphs.length > 0 || tags.length > 0 ? { paragraphs, tags } : undefined;
}

export function isPlainInteger({ shape, inner }: Type): boolean {
  if (shape.form !== "documented" || !inner.isBlank) return false;
  return shape.doc.paragraphs.length === 0 && shape.doc.tags.join() === "@integer";
}

export function demandsProperties({ tags }: Doc): boolean {
  return tags.some((tag) => tag.startsWith("@minProperties "));
}

function isRedundant(title: string, { path, description }: ASTNode, rootName: string): boolean {
  const letters = lettersOf(title);
  if (description?.startsWith(title) || title.trim() === "") return true;
  if (path !== "") return letters === lettersOf(splitPointer(path.slice(path.lastIndexOf("/")))[0] ?? "");
  // Python's MCP SDK titles the roots `searchArguments` and `searchOutput`.
  return [letters, letters.replace(/(?:arguments|(?:dict)?output)$/, "")].includes(lettersOf(rootName));
}

function lettersOf(text: string): string {
  return text.replace(/[\s_.-]+/g, "").toLowerCase();
}
