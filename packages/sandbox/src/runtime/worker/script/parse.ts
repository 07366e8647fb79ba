import { type ParserOptions, parse, parseExpression } from "@babel/parser";
import type { Node, Statement } from "@babel/types";
import { startOf } from "./edits.ts";
import { fencedCode, hasFence } from "./fence.ts";
import { ScriptError } from "./script-error.ts";

export interface ParsedScript {
  /** The code without its Markdown, each character in its place. */
  source: string;
  statements: Statement[];
}

const OPTIONS: ParserOptions = {
  plugins: ["typescript"],
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
  allowImportExportEverywhere: true,
  allowUndeclaredExports: true,
  attachComment: false,
};

/** @throws ScriptError */
export function parseScript(code: string): ParsedScript {
  if (!hasFence(code)) return parseSource(code);
  // The fence may be within a comment or a string. But bare backticks also parse, as tagged templates.
  try {
    const script = parseSource(code);
    const isBareFence = (node: Node): boolean =>
      node.type === "TemplateLiteral" && code.startsWith("```", startOf(node));
    if (!allNodes(script.statements).some(isBareFence)) return script;
  } catch {}
  const fenced = fencedCode(code);
  if (fenced === undefined) throw new ScriptError("syntax_error", "No fence holds JavaScript or TypeScript.");
  return parseSource(fenced);
}

/** For code without types. @throws ScriptError */
export function parseJavaScript(body: string): Statement[] {
  try {
    return parse(body, { ...OPTIONS, plugins: [] }).program.body;
  } catch (error) {
    throw syntaxError(error);
  }
}

function parseSource(text: string): ParsedScript {
  const source = text.replace(/^#!/, "//");
  try {
    const { body, directives } = parse(source, OPTIONS).program;
    // A script that is only a string is taken for a directive.
    const lone = body.length === 0 && directives.length > 0 && asExpressionStatement(source, 0);
    return { source, statements: lone ? [lone] : body };
  } catch (error) {
    // `async function () {…}` and `{ a: 1, b: 2 }` are expressions only.
    const statement = asExpressionStatement(source, 0);
    const statements = statement ? [statement] : endingInObject(source);
    if (statements) return { source, statements };
    throw syntaxError(error);
  }
}

/** The statements of a script whose last one is an object literal at the start of a line, if it is such a script. */
function endingInObject(source: string): Statement[] | undefined {
  const start = source.lastIndexOf("\n{") + 1;
  const object = start > 0 && asExpressionStatement(source.slice(start), start);
  if (!object) return undefined;
  try {
    return [...parse(source.slice(0, start), OPTIONS).program.body, object];
  } catch {
    return undefined;
  }
}

/** Reads a text that begins at `startIndex` of the source as one expression, if it is one. */
export function asExpressionStatement(text: string, startIndex: number): Statement | undefined {
  try {
    const expression = parseExpression(text.trimEnd().replace(/;$/, ""), { ...OPTIONS, startIndex });
    return { type: "ExpressionStatement", expression, start: expression.start, end: expression.end };
  } catch {
    return undefined;
  }
}

/** An error of Babel's or of sucrase's. */
export function syntaxError(error: unknown): ScriptError {
  if (error instanceof RangeError) return new ScriptError("syntax_error", "The script is nested too deeply.");
  const { message, loc } = error as Error & { loc?: { line: number; column: number } };
  return new ScriptError("syntax_error", message.replace(/ \(\d+:\d+\)$/, ""), loc);
}

/** Every node under the roots, without recursion: a long chain of operators is as deep as it is long. */
export function allNodes(roots: Node[]): Node[] {
  const nodes = [...roots];
  for (const node of nodes) {
    for (const member of Object.values(node)) {
      for (const child of Array.isArray(member) ? member : [member]) {
        if (typeof child?.type === "string") nodes.push(child);
      }
    }
  }
  return nodes;
}
