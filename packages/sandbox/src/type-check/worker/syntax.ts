import type { ElementAccessExpression, Expression, Node, PropertyAccessExpression } from "typescript/ast";
import { ast } from "./typescript.ts";

const { SyntaxKind } = ast;

type Access = PropertyAccessExpression | ElementAccessExpression;

const ALTERNATIVES = [SyntaxKind.QuestionQuestionToken, SyntaxKind.BarBarToken, SyntaxKind.AmpersandAmpersandToken];
const EQUALITIES = [
  SyntaxKind.EqualsEqualsToken,
  SyntaxKind.EqualsEqualsEqualsToken,
  SyntaxKind.ExclamationEqualsToken,
  SyntaxKind.ExclamationEqualsEqualsToken,
];

export function isAccess(node: Node): node is Access {
  return ast.isPropertyAccessExpression(node) || ast.isElementAccessExpression(node);
}

export function unwrap(node: Expression): Expression {
  return ast.isParenthesizedExpression(node) || ast.isNonNullExpression(node) ? unwrap(node.expression) : node;
}

/** The `a` of `a.b[0].c`. */
export function rootOf(expression: Expression): Expression {
  const node = unwrap(expression);
  return isAccess(node) ? rootOf(node.expression) : node;
}

export function* ancestorsOf(node: Node): Iterable<Node> {
  for (let ancestor = node.parent; ancestor; ancestor = ancestor.parent) yield ancestor;
}

/** Whether a node stands in a `catch` clause, or in what is passed to `.catch`. */
export function isInErrorHandler(node: Node): boolean {
  return [...ancestorsOf(node)].some(
    (ancestor) =>
      ast.isCatchClause(ancestor) ||
      (ast.isCallExpression(ancestor) &&
        nameOf(ancestor.expression) === "catch" &&
        node.pos >= ancestor.expression.end),
  );
}

/** The name that a node spells out, as a variable, a key, or the last step of an access. None if it is computed. */
export function nameOf(node: Node): string | undefined {
  if (ast.isPropertyAccessExpression(node)) return node.name.text;
  if (ast.isElementAccessExpression(node)) {
    return ast.isStringLiteralLikeNode(node.argumentExpression) ? node.argumentExpression.text : undefined;
  }
  return ast.isIdentifier(node) || ast.isStringLiteral(node) || ast.isNumericLiteral(node) ? node.text : undefined;
}

/** Whether the script allows for an expression to be undefined: it tests it, or has something to fall back on. */
export function isTested(node: Node): boolean {
  const { parent } = node;
  if (ast.isParenthesizedExpression(parent)) return isTested(parent);
  if (ast.isBinaryExpression(parent)) {
    const operator = parent.operatorToken.kind;
    const other = parent.left === node ? parent.right : parent.left;
    const isAbsence = other.kind === SyntaxKind.NullKeyword || nameOf(other) === "undefined";
    return ALTERNATIVES.includes(operator) || (EQUALITIES.includes(operator) && isAbsence);
  }
  if (ast.isCallExpression(parent) && nameOf(parent.expression) === "isArray") return true;
  if (isAccess(parent) || ast.isCallExpression(parent)) return parent.expression === node && !!parent.questionDotToken;
  if (ast.isConditionalExpression(parent)) return parent.condition === node;
  if (ast.isPrefixUnaryExpression(parent)) return parent.operator === SyntaxKind.ExclamationToken;
  return [ast.isTypeOfExpression, ast.isDeleteExpression, ast.isIfStatement].some((is) => is(parent));
}

/** Whether a node is assigned to, also as a part of a pattern or as a loop's variable. */
export function isAssigned(node: Node): boolean {
  const { parent } = node;
  if (ast.isBinaryExpression(parent)) {
    const { kind } = parent.operatorToken;
    return parent.left === node && kind >= SyntaxKind.FirstAssignment && kind <= SyntaxKind.LastAssignment;
  }
  if (ast.isForOfStatement(parent) || ast.isForInStatement(parent)) return parent.initializer === node;
  if (ast.isPropertyAssignment(parent)) return parent.initializer === node && isAssigned(parent);
  const holders = [ast.isArrayLiteralExpression, ast.isObjectLiteralExpression, ast.isShorthandPropertyAssignment];
  return holders.some((is) => is(parent)) && isAssigned(parent);
}
