// The language has no hook for an operator, or for the promise of an async function. So these are rewritten as calls.
import type { Function as FunctionNode, Node, SwitchStatement } from "@babel/types";
import { OPERATORS, type Operators } from "../../wire/operators.ts";
import { type Edits, endOf, startOf } from "./edits.ts";

/** The changes to one node. What closes it is written apart, since nodes that end together close from the inside. */
interface Rewrite {
  open(edits: Edits): void;
  close: string;
}

const EQUALITIES: Record<string, string> = {
  "===": call("equal"),
  "!==": `!${call("equal")}`,
  "==": call("looselyEqual"),
  "!=": `!${call("looselyEqual")}`,
};
const NEVER_TEXT = ["BooleanLiteral", "NullLiteral", "UnaryExpression", "UpdateExpression"];
const COMMENT_OR_TOKEN = /\/\*[\s\S]*?\*\/|\/\/.*|\w+|[!=]==?|\/=?|\S/g;

/** A script that speaks of BigInts itself gets their division as the language has it. */
export function asksForBigInts(nodes: Node[]): boolean {
  return nodes.some((node) => node.type === "BigIntLiteral" || (node.type === "Identifier" && node.name === "BigInt"));
}

export function needsInstrumenting(nodes: Node[], knowsBigInts: boolean): boolean {
  return nodes.some((node) => rewritesOf(node, knowsBigInts).length > 0);
}

/** @param nodes are those of plain JavaScript, each before its children. */
export function instrument(nodes: Node[], edits: Edits, knowsBigInts: boolean): void {
  const rewrites = nodes.flatMap((node) => rewritesOf(node, knowsBigInts));
  for (const { node, close } of rewrites.toReversed()) edits.insert(endOf(node), close);
  for (const { open } of rewrites) open(edits);
}

function rewritesOf(node: Node, knowsBigInts: boolean): (Rewrite & { node: Node })[] {
  const passed = (operand: Node, operator: keyof Operators): Rewrite & { node: Node } => ({
    node: operand,
    open: (edits) => edits.insert(startOf(operand), ` ${call(operator)}(`),
    close: "))",
  });
  if (node.type === "SwitchStatement") return comparedIn(node).map((operand) => passed(operand, "spelling"));
  const code = node.type === "CallExpression" && isEval(node.callee) && node.arguments[0];
  if (code && code.type !== "SpreadElement") return [passed(code, "evaluated")];
  const rewrite = rewriteOf(node, knowsBigInts);
  return rewrite ? [{ node, ...rewrite }] : [];
}

/** `eval`, `(0, eval)` or `globalThis.eval`. */
function isEval(callee: Node): boolean {
  if (callee.type === "SequenceExpression") return isEval(callee.expressions.at(-1) as Node);
  if (callee.type !== "MemberExpression") return callee.type === "Identifier" && callee.name === "eval";
  return callee.object.type === "Identifier" && callee.object.name === "globalThis" && isEval(callee.property);
}

/** The operands of a `switch` that must match as with `===`. */
function comparedIn({ discriminant, cases }: SwitchStatement): Node[] {
  const tests = cases.flatMap(({ test }) => (test && mayBeText(test) ? [test] : []));
  return mayBeText(discriminant) && tests.length > 0 ? [discriminant, ...tests] : [];
}

function rewriteOf(node: Node, knowsBigInts: boolean): Rewrite | undefined {
  if ("async" in node && node.async && !("generator" in node && node.generator)) return tracked(node as FunctionNode);
  if (node.type !== "BinaryExpression" && node.type !== "AssignmentExpression") return undefined;
  const { left, operator, right } = node;
  const operatorIn = ({ source }: Edits): number => find(operator, source, endOf(left));
  if (operator === "/=" && !knowsBigInts) {
    return { open: (edits) => edits.insert(operatorIn(edits) + operator.length, call("divisor")), close: ")" };
  }
  const isDivision = operator === "/" && !knowsBigInts;
  const opening = isDivision ? call("divide") : mayBeText(left) && mayBeText(right) && EQUALITIES[operator];
  if (!opening) return undefined;
  const open = (edits: Edits): void => {
    const at = operatorIn(edits);
    edits.insert(startOf(node), ` ${opening}`);
    edits.overwrite(at, at + operator.length, ",");
  };
  return { open, close: ")" };
}

/**
 * `async f(a) {…}` becomes `f($arg0) { return track((async (a) => {…})($arg0)) }`. The arrow shares `this`, `super`
 * and `arguments`, and a parameter that throws still rejects the promise.
 */
function tracked(node: FunctionNode): Rewrite {
  const optional = node.params.findIndex(({ type }) => type === "AssignmentPattern" || type === "RestElement");
  const names = node.params.slice(0, optional < 0 ? undefined : optional).map((_, index) => `$arg${index}`);
  const params = `(${[...names, ...(optional < 0 ? [] : ["...$args"])].join()})`;
  if (node.type === "ArrowFunctionExpression") {
    return { open: (edits) => edits.insert(startOf(node), `${params} => ${call("track")}(`), close: `)${params})` };
  }
  const open = (edits: Edits): void => {
    const { source } = edits;
    const keyword = find("async", source, startOf(node));
    const paramsStart = find("(", source, "key" in node ? endOf(node.key) : keyword);
    const last = node.params.at(-1);
    edits.overwrite(keyword, keyword + "async".length, "");
    edits.insert(paramsStart, `${params} { return ${call("track")}(async `);
    edits.insert(find(")", source, last ? endOf(last) : paramsStart) + 1, " =>");
  };
  return { open, close: `)${params}) }` };
}

/** Comparisons that cannot involve a tool's text, as in most tight loops, stay as they are. */
function mayBeText(node: Node): boolean {
  if (node.type === "BinaryExpression") return node.operator === "+";
  if (node.type === "NumericLiteral") return node.value > Number.MAX_SAFE_INTEGER;
  if (node.type === "UnaryExpression" && node.operator === "-") return mayBeText(node.argument);
  return !NEVER_TEXT.includes(node.type) && !(node.type === "Identifier" && node.name === "undefined");
}

function call(name: keyof Operators): string {
  return `${OPERATORS}.${name}(`;
}

/** The offset of a token that no node stands for. Only punctuation, names and comments may come before it. */
function find(token: string, source: string, from: number): number {
  COMMENT_OR_TOKEN.lastIndex = from;
  for (;;) {
    const match = COMMENT_OR_TOKEN.exec(source) as RegExpExecArray;
    if (match[0] === token) return match.index;
  }
}
