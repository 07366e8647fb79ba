import type { Node } from "@babel/types";
import { type Edits, endOf } from "./edits.ts";

const INTEGER = /^(?:[1-9][\d_]*|0[xob][\da-f_]+)$/i;
const ARITHMETIC = /^(?:[-+*/%]|\*\*)=?$/;

/** Makes a BigInt of each integer literal beyond 2^53, as such an integer from a tool is. */
export function keepLongIntegers(nodes: Node[], edits: Edits): void {
  const long = nodes.filter((node) => node.type === "NumericLiteral" && node.value > Number.MAX_SAFE_INTEGER);
  if (long.length === 0) return;
  const operands = new Set<Node>(
    nodes.flatMap((node) =>
      (node.type === "BinaryExpression" || node.type === "AssignmentExpression") && ARITHMETIC.test(node.operator)
        ? [node.left, node.right]
        : [],
    ),
  );
  const forMath = new Set(nodes.flatMap(argumentsForMath));
  for (const node of long) {
    const written = edits.textOf(node);
    if (!INTEGER.test(written) || forMath.has(node)) continue;
    const digits = written.replaceAll("_", "");
    // In `wei / 1000000000000000000` the number loses nothing, and a BigInt would not mix with `wei`.
    if (operands.has(node) && BigInt(digits) === BigInt(Math.min(Number(digits), Number.MAX_VALUE))) continue;
    edits.insert(endOf(node), "n");
  }
}

/** Math takes no BigInt, and in `Math.min(price, 9999999999999999)` the last digits do not matter. */
function argumentsForMath(node: Node): Node[] {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return [];
  const { object } = node.callee;
  if (object.type !== "Identifier" || object.name !== "Math") return [];
  return node.arguments.map((argument) => (argument.type === "UnaryExpression" ? argument.argument : argument));
}
