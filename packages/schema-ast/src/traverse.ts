import type { ASTNode } from "./node.ts";

type Subschemas = ASTNode | ASTNode[] | Map<string, ASTNode | string[]> | undefined;

/** The subschemas that a node holds under one keyword, as that keyword is spelled in JSON. */
export function subschemasAt(node: ASTNode, keyword: string): Subschemas {
  switch (keyword) {
    case "items":
      return node.items ?? node.tupleItems;
    case "if":
    case "then":
    case "else":
      return node[`${keyword}Schema`];
    case "properties":
    case "additionalProperties":
    case "patternProperties":
    case "propertyNames":
    case "unevaluatedProperties":
    case "dependentSchemas":
    case "dependencies":
    case "prefixItems":
    case "additionalItems":
    case "unevaluatedItems":
    case "contains":
    case "contentSchema":
    case "allOf":
    case "anyOf":
    case "oneOf":
    case "not":
    case "$defs":
    case "definitions":
      return node[keyword];
    default:
      return undefined;
  }
}

/** Visits a node's direct subschemas in the source's order, definitions included. References are not followed. */
export function forEachChild(node: ASTNode, visit: (child: ASTNode, keyword: string) => void): void {
  if (node.form !== "keywords") return;
  for (const keyword in node.source as object) {
    const held = subschemasAt(node, keyword);
    if (held === undefined) continue;
    if (Array.isArray(held) || held instanceof Map) {
      for (const child of held.values()) if (!Array.isArray(child)) visit(child, keyword);
    } else visit(held, keyword);
  }
  if (node.embedded) for (const child of node.embedded) visit(child, "$defs");
}

/** Visits every schema of a document once, parents first. */
export function walk(root: ASTNode, visit: (node: ASTNode) => void): void {
  const descend = (node: ASTNode): void => {
    visit(node);
    forEachChild(node, descend);
  };
  descend(root);
}
