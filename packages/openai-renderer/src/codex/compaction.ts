import type { Losses } from "../shared/losses.ts";
import { definitionNamed } from "./definitions.ts";
import * as lost from "./losses.ts";
import { COMPOSITIONS, hasAny, type Shape, SUBSCHEMA_KEYWORDS } from "./shape.ts";
import { sizeOf } from "./size.ts";

const BUDGET_BYTES = 5_000;
const MAX_DEPTH = 3;
const STRUCTURE_KEYWORDS = ["$ref", ...SUBSCHEMA_KEYWORDS];

const STEPS: [removed: string, apply: (root: Shape) => void][] = [
  ["every description", removeDescriptions],
  ["the definitions", removeDefinitions],
  [`structures ${MAX_DEPTH} or more levels down`, (root) => emptyWhere(root, isDeepStructure, lost.COMPACTED_DEPTH)],
  ["every anyOf, oneOf and allOf", (root) => emptyWhere(root, isComposed, lost.COMPACTED_COMPOSITION)],
];

/** Cuts a sanitised schema down, step by step, until it fits the budget or no step is left. */
export function compact(root: Shape, losses: Losses): void {
  const original = sizeOf(root);
  const removed: string[] = [];
  for (const [what, apply] of STEPS) {
    if ((removed.length === 0 ? original : sizeOf(root)) <= BUDGET_BYTES) break;
    apply(root);
    removed.push(what);
  }
  if (removed.length > 0) losses.note(lost.compacted(original, BUDGET_BYTES, removed));
}

function removeDescriptions(shape: Shape): void {
  shape.description = undefined;
  for (const child of shape.childrenAndDefinitions()) removeDescriptions(child);
}

function removeDefinitions(root: Shape): void {
  emptyWhere(root, (shape) => definitionNamed(shape.reference) !== undefined, lost.COMPACTED_DEFINITION);
  root.$defs = undefined;
  root.definitions = undefined;
}

// Both look at the keywords as written, since one that is null counts here too.
function isComposed(shape: Shape): boolean {
  return shape.isAsWritten && hasAny(shape.node, COMPOSITIONS);
}

function isDeepStructure(shape: Shape, depth: number): boolean {
  if (depth < MAX_DEPTH || !shape.isAsWritten) return false;
  return (shape.properties ?? shape.items) !== undefined || hasAny(shape.node, STRUCTURE_KEYWORDS);
}

function emptyWhere(
  shape: Shape,
  matches: (shape: Shape, depth: number) => boolean,
  loss: Shape["loss"],
  depth = 0,
): void {
  if (matches(shape, depth)) shape.empty(loss);
  else for (const child of shape.children()) emptyWhere(child, matches, loss, depth + 1);
}
