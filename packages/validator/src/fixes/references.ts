import { type ASTNode, relocate, stringifyJson } from "@toolshape/schema-ast";
import { splitPointer } from "@toolshape/schema-ast/internal";
import { type Keywords, keywordsOf } from "../schema-document.ts";
import type { FixContext } from "./context.ts";
import { type Edit, type Fix, outermostEdits, replacing, withEdits } from "./edit.ts";
import { merged } from "./merge.ts";

/** A model pays for every character, so inlining stops when the schema's JSON would grow past this. */
const MAX_SIZE = 64_000;
/** Keys on the way to the deepest part of one inlined schema. */
const MAX_DEPTH = 100;

export const moveDefinitions: Fix = {
  code: "moved_definitions",
  message: 'Moved "definitions" to "$defs".',
  revealsMore: true,
  edits({ document: { root, nodes }, findings, hasIdentifiers }) {
    const lost = new Set(findings.filter(({ target }) => target === "chatgpt").map(({ path }) => path));
    const referrers = nodes.filter((node) => node.$ref?.target?.path.startsWith("/definitions/"));
    const isWanted = referrers.some(({ path }) => lost.has(path));
    const mightCapture = nodes.some(({ $ref }) => $ref && !$ref.target);
    if (!isWanted || mightCapture || hasIdentifiers || "$defs" in keywordsOf(root)) return [];
    const schema = relocate(root, ({ path }) => path.replace(/^\/definitions\//, "/$$defs/")) as Keywords;
    return [{ path: "", replacement: replacing(schema, "definitions", { $defs: schema.definitions }) }];
  },
};

export const inlineReferences: Fix = {
  code: "inlined_ref",
  message: "Wrote the referenced schema in place.",
  edits(context) {
    const { document, hasIdentifiers } = context;
    if (hasIdentifiers || !context.flagged.some((node) => node.$ref?.target)) return [];
    const expansions = expandTargets(context);
    let room = MAX_SIZE - stringifyJson(document.root.source).length;
    return outermostEdits(context, (node) => {
      const expansion = node.$ref?.target && expansions.get(node.$ref.target);
      if (!expansion || expansion.size > room) return undefined;
      const replacement = merged(node, "$ref", expansion.schema);
      if (replacement) room -= expansion.size;
      return replacement;
    });
  },
  prunes: true,
};

interface Expansion {
  schema: unknown;
  size: number;
  depth: number;
}

/** Each target with the references in it inlined too. One that starts a circle or is past a limit has none. */
function expandTargets({ document: { root, references } }: FixContext): Map<ASTNode, Expansion> {
  const recursive = new Set([root, ...Array.from(references.closing, (node) => node.$ref?.target)]);
  const expansions = new Map<ASTNode, Expansion>();
  for (const [target, body] of references.bodies) {
    if (recursive.has(target)) continue;
    let size = stringifyJson(target.source).length;
    let depth = 0;
    const edits: Edit[] = [];
    for (const node of body) {
      const inner = node.$ref?.target && expansions.get(node.$ref.target);
      const replacement = inner && merged(node, "$ref", inner.schema);
      if (!replacement) continue;
      const path = node.path.slice(target.path.length);
      edits.push({ path, replacement });
      size += inner.size;
      depth = Math.max(depth, splitPointer(path).length + inner.depth);
    }
    if (size > MAX_SIZE || depth > MAX_DEPTH) continue;
    expansions.set(target, { schema: withEdits(target.source, edits), size, depth });
  }
  return expansions;
}
