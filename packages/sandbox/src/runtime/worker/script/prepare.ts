import type { Node } from "@babel/types";
import { loadSucrase } from "../libraries.ts";
import { toFunctionBody } from "./function-body.ts";
import { refuseModules } from "./module-syntax.ts";
import { allNodes, parseScript, syntaxError } from "./parse.ts";

interface PreparedScript {
  /** The body of an async function, with its types. */
  typescript: string;
  javascript: string;
}

const TYPESCRIPT_MODIFIERS = ["accessibility", "readonly", "override", "abstract", "declare", "definite"];

/** @throws ScriptError */
export function prepareScript(code: string): PreparedScript {
  const script = parseScript(code);
  const nodes = allNodes(script.statements);
  refuseModules(nodes);
  const typescript = toFunctionBody(script, nodes);
  return { typescript, javascript: nodes.some(isTypeScript) ? stripTypes(typescript) : typescript };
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
