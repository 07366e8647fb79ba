import type { Expression, Node } from "typescript/ast";
import { isAccess, isAssigned, isTested, nameOf } from "./syntax.ts";
import { ast } from "./typescript.ts";

/** What a script does with each name, anywhere. Scopes are ignored, which can only make the check more lenient. */
export class Usage {
  /** Variables that are assigned to, and functions, which are hoisted further than the compiler thinks. */
  readonly assigned = new Set<string>();
  /** Fields that the script sets on an object, or adds to a copy of one. */
  readonly written = new Set<string>();
  /** Variables and fields that the script allows to be missing. */
  readonly tested = new Set<string>();
  /** How often each variable is named, its declaration included. */
  readonly mentions = new Map<string, number>();
  /** Objects that get fields whose names are not spelled out: `row[key] = …` and `Object.assign(row, …)`. */
  readonly reshaped: Expression[] = [];

  constructor(nodes: Node[]) {
    for (const node of nodes) {
      const name = nameOf(node);
      if (name === undefined) this.recordShape(node);
      else if (!isKey(node)) this.recordName(node, name);
    }
  }

  private recordName(node: Node, name: string): void {
    if (ast.isStringLiteral(node) ? testsPresence(node.parent) : isTested(node)) this.tested.add(name);
    if (isAssigned(node)) (isAccess(node) ? this.written : this.assigned).add(name);
    if (ast.isFunctionDeclaration(node.parent)) this.assigned.add(name);
    if (ast.isIdentifier(node)) this.mentions.set(name, (this.mentions.get(name) ?? 0) + 1);
  }

  private recordShape(node: Node): void {
    if (ast.isElementAccessExpression(node) && isAssigned(node)) this.reshaped.push(node.expression);
    if (ast.isCallExpression(node) && nameOf(node.expression) === "assign" && node.arguments[0]) {
      this.reshaped.push(node.arguments[0]);
    }
    if (ast.isObjectLiteralExpression(node) && node.properties.some(ast.isSpreadAssignment)) {
      for (const property of node.properties) {
        if (!ast.isSpreadAssignment(property)) this.written.add(nameOf(property.name) ?? "");
      }
    }
  }
}

function isKey(node: Node): boolean {
  const { parent } = node;
  return (ast.isPropertyAccessExpression(parent) || ast.isPropertyAssignment(parent)) && parent.name === node;
}

/** `"key" in row`, `row.hasOwnProperty("key")` and `Object.hasOwn(row, "key")`. */
function testsPresence(node: Node): boolean {
  if (ast.isBinaryExpression(node)) return node.operatorToken.kind === ast.SyntaxKind.InKeyword;
  return ast.isCallExpression(node) && (nameOf(node.expression)?.startsWith("hasOwn") ?? false);
}
