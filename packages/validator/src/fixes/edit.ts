import { type ASTNode, ignoresRefSiblings } from "@toolshape/schema-ast";
import { appendPointer, isObject, splitPointer } from "@toolshape/schema-ast/internal";
import { type Keywords, keywordsOf, withoutUndefined } from "../schema-document.ts";
import type { FixContext } from "./context.ts";

export interface Edit {
  path: string;
  replacement: unknown;
}

export interface SchemaChange {
  path: string;
  code: string;
  message: string;
}

export interface Fix {
  code: string;
  /** What was done, for the list of changes. */
  message: string;
  /** The model sees more afterwards even if the findings are as many. Such a fix must not be able to repeat. */
  revealsMore?: boolean;
  /** None of the edits lies within another. */
  edits(context: FixContext): Edit[];
  /** Definitions that nothing refers to afterwards are removed in the same step. */
  prunes?: boolean;
}

/** A fix that rewrites single schemas where something was found. `rewrite` gives all of the new keywords. */
export function localFix(
  code: string,
  message: string,
  rewrite: (node: ASTNode, keywords: Keywords, context: FixContext) => Keywords | undefined,
): Fix {
  return {
    code,
    message,
    edits: (context) =>
      outermostEdits(context, (node) => {
        if (node.malformed || (node.$ref && ignoresRefSiblings(node.dialect))) return undefined;
        return rewrite(node, keywordsOf(node), context);
      }),
  };
}

/** The edits that a rewrite offers, leaving out any that lies within another or would break a reference. */
export function outermostEdits(context: FixContext, rewrite: (node: ASTNode) => Keywords | undefined): Edit[] {
  const edits: Edit[] = [];
  for (const node of context.flagged) {
    const previous = edits.at(-1);
    if (previous && node.path.startsWith(`${previous.path}/`)) continue;
    const replacement = rewrite(node);
    if (!replacement) continue;
    const movesTarget = Object.entries(keywordsOf(node)).some(
      ([keyword, value]) => replacement[keyword] !== value && context.isReferenced(appendPointer(node.path, keyword)),
    );
    if (!movesTarget) edits.push({ path: node.path, replacement });
  }
  return edits;
}

/** A copy of a value in which each replacement stands itself, not a copy of it. */
export function withEdits(value: unknown, edits: Edit[]): unknown {
  const holder: Keywords = { value: copy(value) };
  for (const { path, replacement } of edits) {
    const keys = ["value", ...splitPointer(path)];
    const last = keys.pop() as string;
    keys.reduce((parent, key) => parent[key] as Keywords, holder)[last] = replacement;
  }
  return holder.value;
}

// Unlike structuredClone, this makes two copies of an object that stands in two places, and drops `undefined`.
export function copy(value: unknown): unknown {
  if (!isObject(value)) return Array.isArray(value) ? value.map(copy) : value;
  if (typeof value.toJSON === "function") return value.toJSON();
  const members = withoutUndefined(value);
  for (const key of Object.keys(members)) members[key] = copy(members[key]);
  return members;
}

/** The keywords with one of them replaced by others, in its place. */
export function replacing(keywords: Keywords, keyword: string, others: Keywords): Keywords {
  return Object.fromEntries(
    Object.entries(keywords).flatMap(([key, value]) => {
      if (key === keyword) return Object.entries(others);
      return Object.hasOwn(others, key) ? [] : [[key, value]];
    }),
  );
}
