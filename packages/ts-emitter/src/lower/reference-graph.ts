import { type ASTNode, forEachChild, type Reference } from "@toolshape/schema-ast";

/** A place where one definition uses another. */
export interface Use {
  target: ASTNode;
  /** The schema with the reference; the target itself, where it stands inside its user. */
  holder: ASTNode;
  /** No property or item lies between, so both describe the same value. */
  isInPlace: boolean;
}

const IN_PLACE_KEYWORDS = new Set("allOf anyOf oneOf not if then else dependencies dependentSchemas".split(" "));
const NONE: readonly Reference[] = [];

export function referencesOf({ $ref, $dynamicRef, $recursiveRef }: ASTNode): readonly Reference[] {
  if (!$ref && !$dynamicRef && !$recursiveRef) return NONE;
  return [$ref, $dynamicRef, $recursiveRef].filter((reference) => reference !== undefined);
}

function targetsOf(node: ASTNode): ASTNode[] {
  return referencesOf(node).flatMap(({ target, alternatives = [] }) => (target ? [target, ...alternatives] : []));
}

/** Visits the schemas that a schema applies directly to its own value, those that it refers to included. */
export function forEachApplied(node: ASTNode, visit: (applied: ASTNode) => void): void {
  for (const target of targetsOf(node)) visit(target);
  forEachChild(node, (child, keyword) => {
    if (IN_PLACE_KEYWORDS.has(keyword) && keyword !== "not") visit(child);
  });
}

export function usesOf(definition: ASTNode): Use[] {
  const uses: Use[] = [];
  const search = (node: ASTNode, isInPlace: boolean): void => {
    if (referencesOf(node) !== NONE)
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

/**
 * The strongly connected components that can be reached from `starts`, by Tarjan's algorithm on a stack of its own.
 * Each comes after those that it leads to, and lists its members in the order in which they were found.
 */
export function componentsFrom<Vertex>(starts: Vertex[], successorsOf: (vertex: Vertex) => Vertex[]): Vertex[][] {
  const components: Vertex[][] = [];
  const open: Vertex[] = [];
  /** A vertex's place in `open`; infinite once its component is complete. */
  const places = new Map<Vertex, number>();
  const path = [{ place: -1, lowest: -1, successors: starts.values() }];
  for (let frame = path.at(-1); frame; frame = path.at(-1)) {
    const next = frame.successors.next();
    if (next.done) {
      path.pop();
      const parent = path.at(-1);
      if (!parent) break;
      parent.lowest = Math.min(parent.lowest, frame.lowest);
      if (frame.lowest < frame.place) continue;
      const component = open.splice(frame.place);
      for (const member of component) places.set(member, Number.POSITIVE_INFINITY);
      components.push(component);
    } else if (places.has(next.value)) {
      frame.lowest = Math.min(frame.lowest, places.get(next.value) as number);
    } else {
      const place = open.push(next.value) - 1;
      places.set(next.value, place);
      path.push({ place, lowest: place, successors: successorsOf(next.value).values() });
    }
  }
  return components;
}
