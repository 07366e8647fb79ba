import type { Node } from "@babel/types";
import { loadSucrase } from "../libraries.ts";
import { Edits } from "./edits.ts";
import { toFunctionBody } from "./function-body.ts";
import { checkImports } from "./imports.ts";
import { asksForBigInts, instrument, needsInstrumenting } from "./instrument.ts";
import { refuseModules } from "./module-syntax.ts";
import { allNodes, parseJavaScript, parseScript, syntaxError } from "./parse.ts";
import { ScriptError } from "./script-error.ts";

interface PreparedScript {
  /** The body of an async function, with its types. */
  typescript: string;
  /** From that body without its types to the one that runs. */
  javascript: Edits;
}

const TYPESCRIPT_MODIFIERS = ["accessibility", "readonly", "override", "abstract", "declare", "definite"];

/** @throws ScriptError */
export function prepareScript(code: string): PreparedScript {
  const script = parseScript(code);
  const nodes = allNodes(script.statements);
  refuseModules(nodes);
  checkImports(nodes);
  const typescript = toFunctionBody(script, nodes);
  const javascript = new Edits(nodes.some(isTypeScript) ? stripTypes(typescript) : typescript);
  const knowsBigInts = asksForBigInts(nodes);
  if (needsInstrumenting(nodes, knowsBigInts)) {
    instrument(allNodes(parseJavaScript(javascript.source)), javascript, knowsBigInts);
  }
  return { typescript, javascript };
}

/** Code that a script evaluates. What does not parse is left to the engine, which says why. */
export function prepareEvaluated(code: string): string {
  const edits = new Edits(code);
  try {
    const nodes = allNodes(parseJavaScript(code));
    instrument(nodes, edits, asksForBigInts(nodes));
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
  }
  return String(edits);
}

function isTypeScript(node: Node): boolean {
  const flags = node as unknown as Record<string, unknown>;
  if (node.type.startsWith("TS") || TYPESCRIPT_MODIFIERS.some((modifier) => flags[modifier])) return true;
  return Boolean(flags.optional) && !node.type.startsWith("Optional");
}

function stripTypes(source: string): string {
  try {
    return loadSucrase().transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (error) {
    throw syntaxError(error);
  }
}
