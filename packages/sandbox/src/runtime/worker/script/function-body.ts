// Gives each form in which models write a script the `return` that it means.
import type { Function as FunctionNode, Node, Statement } from "@babel/types";
import { Edits, endOf, startOf } from "./edits.ts";
import { rewriteImports } from "./imports.ts";
import { keepLongIntegers } from "./long-integers.ts";
import { type EntryPoint, removeModuleSyntax } from "./module-syntax.ts";
import { asExpressionStatement, type ParsedScript } from "./parse.ts";

/** The script as the body of an async function, with every line where it was. */
export function toFunctionBody({ source, statements }: ParsedScript, nodes: Node[]): string {
  const edits = new Edits(source);
  keepLongIntegers(nodes, edits);
  const { body, exported } = removeModuleSyntax(statements, edits);
  const functions = new Map(body.flatMap(declaredFunctions));
  const last = body.findLast((statement) => !isInert(statement));

  const entry = exported ?? (last?.type === "ReturnStatement" ? undefined : findEntry(body, functions, nodes));
  const entryFunction = entry && (isFunction(entry.value) ? entry.value : functions.get(entry.name));
  if (entry && !isUsed(entry.name, entryFunction, nodes, entry.value)) {
    edits.append(`return ${entry.name}${entryFunction ? callOf(entryFunction) : ""};`);
  } else if (last) {
    returnValueOf(last, edits, functions);
  }
  // Last, so that a `return` comes before an `import()` at the same place.
  rewriteImports(nodes, edits);
  return edits.toString();
}

/** In a script that only declares things: `main`, or else the last function, provided that nothing is awaited. */
function findEntry(body: Statement[], functions: Map<string, FunctionNode>, nodes: Node[]): EntryPoint | undefined {
  const onlyDeclares = body.every((statement) => isInert(statement) || statement.type === "VariableDeclaration");
  if (!onlyDeclares) return undefined;
  const unused = [...functions].filter(([name, value]) => !isUsed(name, value, nodes));
  const isTopLevel = (node: Node): boolean => [...functions.values()].every((value) => !contains(value, node));
  const awaits = (): boolean => nodes.some((node) => node.type === "AwaitExpression" && isTopLevel(node));
  const found = unused.find(([name]) => name === "main") ?? (awaits() ? undefined : unused.at(-1));
  return found && { name: found[0], value: found[1] };
}

/** Whether a function is mentioned other than by its declaration, its own body, or `export default`. */
function isUsed(name: string, declared: FunctionNode | undefined, nodes: Node[], exported?: Node): boolean {
  if (!declared) return false;
  const isNamed = (node: Node | null | undefined): boolean => node?.type === "Identifier" && node.name === name;
  let mentions = 0;
  for (const node of nodes) {
    if (contains(declared, node) || node === exported) continue;
    if (isNamed(node)) mentions++;
    else if (node.type === "VariableDeclarator" && isNamed(node.id)) mentions--;
    else if (node.type === "MemberExpression" && !node.computed && isNamed(node.property)) mentions--;
  }
  return mentions > 0;
}

function returnValueOf(statement: Statement, edits: Edits, functions: Map<string, FunctionNode>): void {
  const descend = (branch: Statement | null | undefined): void => {
    const last = branch?.type === "BlockStatement" ? branch.body.findLast((inner) => !isInert(inner)) : branch;
    if (last) returnValueOf(last, edits, functions);
  };
  if (statement.type === "IfStatement") {
    descend(statement.consequent);
    descend(statement.alternate);
  } else if (statement.type === "TryStatement") {
    descend(statement.block);
    descend(statement.handler?.body);
  } else if (statement.type === "BlockStatement") {
    // `{ total }` is a block to the parser, and an object to its writer.
    if (asExpressionStatement(edits.textOf(statement), startOf(statement))) edits.insert(startOf(statement), "return ");
    else descend(statement);
  } else if (statement.type === "ExpressionStatement") {
    const { expression } = statement;
    const named = expression.type === "Identifier" ? functions.get(expression.name) : undefined;
    const lone = isFunction(expression) ? expression : named;
    edits.insert(startOf(statement), lone ? "return (" : "return ");
    if (lone) edits.insert(startOf(statement) + edits.textOf(statement).replace(/;$/, "").length, `)${callOf(lone)}`);
  }
}

/** A function that takes something expects the tools. */
function callOf({ params: [first] }: FunctionNode): string {
  return first && first.type !== "AssignmentPattern" && first.type !== "RestElement" ? "(tools)" : "()";
}

function declaredFunctions(statement: Statement): [string, FunctionNode][] {
  if (statement.type === "FunctionDeclaration" && statement.id) return [[statement.id.name, statement]];
  if (statement.type !== "VariableDeclaration") return [];
  return statement.declarations.flatMap(({ id, init }) =>
    id.type === "Identifier" && init && isFunction(init) ? [[id.name, init] as [string, FunctionNode]] : [],
  );
}

function contains(outer: Node, inner: Node): boolean {
  return startOf(inner) >= startOf(outer) && startOf(inner) < endOf(outer);
}

function isFunction(node: Node): node is FunctionNode {
  return ["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression"].includes(node.type);
}

/** Whether a statement does nothing where it stands. */
function isInert({ type }: Statement): boolean {
  return ["EmptyStatement", "FunctionDeclaration", "ClassDeclaration"].includes(type) || type.startsWith("TS");
}
