import { findCycles } from "./cycles.ts";
import type { ASTNode, Reference } from "./node.ts";
import { forEachChild } from "./traverse.ts";

/** A place where one definition uses another. */
export interface Use {
  target: ASTNode;
  /** The schema with the reference; the target itself, where it stands inside its user. */
  holder: ASTNode;
  /** No property or item lies between, so both describe the same value. */
  isInPlace: boolean;
}

export interface ReferenceGraph {
  /** The root and each schema that references lead to, with the schemas written within it. Each comes after those that it needs. */
  bodies: Map<ASTNode, ASTNode[]>;
  /** The schemas that can apply to a value. A definition that nothing refers to cannot. */
  reachable: Set<ASTNode>;
  /** The schemas whose `$ref` closes a cycle. Every cycle has one. */
  closing: Set<ASTNode>;
}

const IN_PLACE_KEYWORDS = new Set("allOf anyOf oneOf not if then else dependencies dependentSchemas".split(" "));
const NONE: readonly Reference[] = [];

/** A schema's `$ref` and its dynamic references. */
export function referencesOf({ $ref, $dynamicRef, $recursiveRef }: ASTNode): readonly Reference[] {
  if (!$dynamicRef && !$recursiveRef) return $ref ? [$ref] : NONE;
  return [$ref, $dynamicRef, $recursiveRef].filter((reference) => reference !== undefined);
}

function targetsOf(node: ASTNode): ASTNode[] {
  let targets: ASTNode[] = [];
  for (const { target, alternatives = [] } of referencesOf(node))
    if (target) targets = targets.concat(target, alternatives);
  return targets;
}

/** Visits the schemas that a schema applies directly to its own value, those that it refers to included. */
export function forEachApplied(node: ASTNode, visit: (applied: ASTNode) => void): void {
  for (const target of targetsOf(node)) visit(target);
  forEachChild(node, (child, keyword) => {
    if (IN_PLACE_KEYWORDS.has(keyword) && keyword !== "not") visit(child);
  });
}

/** A reference that applies another schema to the same value, from so many levels of composition down. */
interface Inclusion {
  target: ASTNode;
  holder: ASTNode;
  depth: number;
}

export function inclusionsOf(node: ASTNode, depth = 1, found: Inclusion[] = []): Inclusion[] {
  for (const target of targetsOf(node)) found.push({ target, holder: node, depth });
  forEachChild(node, (child, keyword) => {
    if (IN_PLACE_KEYWORDS.has(keyword)) inclusionsOf(child, depth + 1, found);
  });
  return found;
}

/** The referenced schemas that a schema needs directly. These are the edges for `findCycles`. */
export function usesOf(definition: ASTNode): Use[] {
  const uses: Use[] = [];
  const search = (node: ASTNode, isInPlace: boolean): void => {
    for (const target of targetsOf(node)) uses.push({ target, holder: node, isInPlace });
    forEachChild(node, (child, keyword) => {
      if (keyword === "$defs" || keyword === "definitions") return;
      const staysInPlace = isInPlace && IN_PLACE_KEYWORDS.has(keyword);
      if (child.isReferenced) uses.push({ target: child, holder: child, isInPlace: staysInPlace });
      else search(child, staysInPlace);
    });
  };
  search(definition, true);
  return uses;
}

/** Follows every `$ref` from the root. */
export function referenceGraphOf(root: ASTNode): ReferenceGraph {
  const { components, closing } = findCycles([root], (schema) =>
    bodyOf(schema).flatMap((holder) => (holder.$ref?.target ? { holder, target: holder.$ref.target } : [])),
  );
  const bodies = new Map(components.flatMap((members) => members.reverse()).map((schema) => [schema, bodyOf(schema)]));
  return {
    bodies,
    reachable: new Set([...bodies.values()].flat()),
    closing: new Set(closing.map(({ holder }) => holder)),
  };
}

/** A schema and those written within it, parents first, without its definitions. */
function bodyOf(schema: ASTNode, body: ASTNode[] = []): ASTNode[] {
  body.push(schema);
  forEachChild(schema, (child, keyword) => {
    if (keyword !== "$defs" && keyword !== "definitions") bodyOf(child, body);
  });
  return body;
}
