import type { Node, ObjectLiteralExpression } from "typescript/ast";
import { isAccess, isAssigned, isTested, nameOf } from "./syntax.ts";
import { ast } from "./typescript.ts";

/** What a script does with each name, anywhere. Scopes are ignored, which can only make the check more lenient. */
export interface Usage {
  /** Variables that are assigned to. */
  assigned: Set<string>;
  /** Fields that the script sets on an object, or adds to a copy of one. */
  written: Set<string>;
  /** Variables and fields that the script allows to be missing. */
  tested: Set<string>;
  /** How often each variable is named, its declaration included. */
  mentions: Map<string, number>;
}

export function usageOf(nodes: Node[]): Usage {
  const usage: Usage = { assigned: new Set(), written: new Set(), tested: new Set(), mentions: new Map() };
  for (const node of nodes) record(node, usage);
  return usage;
}

function record(node: Node, { assigned, written, tested, mentions }: Usage): void {
  if (ast.isObjectLiteralExpression(node) && extendsAnother(node)) {
    for (const property of node.properties) {
      if (!ast.isSpreadAssignment(property)) written.add(nameOf(property.name) ?? "");
    }
  }
  const name = nameOf(node);
  if (name === undefined) return;
  if (ast.isStringLiteral(node)) {
    if (testsPresence(node.parent)) tested.add(name);
  } else if (!isKey(node)) {
    if (isTested(node)) tested.add(name);
    if (isAssigned(node)) (isAccess(node) ? written : assigned).add(name);
    if (ast.isIdentifier(node)) mentions.set(name, (mentions.get(name) ?? 0) + 1);
  }
}

function isKey(node: Node): boolean {
  const { parent } = node;
  return (ast.isPropertyAccessExpression(parent) || ast.isPropertyAssignment(parent)) && parent.name === node;
}

/** `{ ...row, score }` and `Object.assign(row, { score })`. */
function extendsAnother({ properties, parent }: ObjectLiteralExpression): boolean {
  return (
    properties.some(ast.isSpreadAssignment) || (ast.isCallExpression(parent) && nameOf(parent.expression) === "assign")
  );
}

/** `"key" in row`, `row.hasOwnProperty("key")` and `Object.hasOwn(row, "key")`. */
function testsPresence(node: Node): boolean {
  if (ast.isBinaryExpression(node)) return node.operatorToken.kind === ast.SyntaxKind.InKeyword;
  return ast.isCallExpression(node) && (nameOf(node.expression)?.startsWith("hasOwn") ?? false);
}
