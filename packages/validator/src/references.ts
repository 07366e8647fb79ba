import { type ASTNode, forEachChild } from "@toolshape/schema-ast";

export interface ReferenceGraph {
  /** The root and each schema that references lead to from it, every one after those that it needs. */
  order: ASTNode[];
  /** The schemas that can apply to a value. A definition that nothing refers to cannot. */
  reachable: Set<ASTNode>;
  /** Schemas whose `$ref` closes a circle. Every circle has one. */
  closing: Set<ASTNode>;
}

/** Follows every `$ref` from the root, depth first and without recursion, since a chain can be of any length. */
export function followReferences(root: ASTNode): ReferenceGraph {
  const graph: ReferenceGraph = { order: [], reachable: new Set(), closing: new Set() };
  const isOpen = new Map<ASTNode, boolean>();
  const stack: { schema: ASTNode; pending: ASTNode[] }[] = [];
  const open = (schema: ASTNode): void => {
    const body = bodyOf(schema);
    for (const node of body) graph.reachable.add(node);
    isOpen.set(schema, true);
    stack.push({ schema, pending: body.filter((node) => node.$ref?.target).reverse() });
  };

  open(root);
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const referrer = top.pending.pop();
    const target = referrer?.$ref?.target;
    if (!referrer || !target) {
      isOpen.set(top.schema, false);
      graph.order.push(top.schema);
      stack.pop();
    } else if (isOpen.get(target)) graph.closing.add(referrer);
    else if (!isOpen.has(target)) open(target);
  }
  return graph;
}

/** A schema and those written within it, parents first, apart from its definitions. */
export function bodyOf(schema: ASTNode, body: ASTNode[] = []): ASTNode[] {
  body.push(schema);
  forEachChild(schema, (child, keyword) => {
    if (keyword !== "$defs" && keyword !== "definitions") bodyOf(child, body);
  });
  return body;
}
