import { parseJson } from "@toolshape/schema-ast/internal";
import type { Node, ParseError } from "jsonc-parser";
import type { TextFile } from "./read-text.ts";

/**
 * The value in a JSON file, which may have comments and trailing commas, or in a YAML file.
 * An integer beyond 2^53 is a BigInt.
 */
export async function parseData(file: TextFile): Promise<unknown> {
  if (file.text.trim() === "") throw new Error(`${file.name} is empty.`);
  try {
    return parseJson(file.text);
  } catch {
    // The lenient parsers load only for the files that need them.
    return isYaml(file) ? parseYaml(file) : parseLooseJson(file);
  }
}

function isYaml({ name, text }: TextFile): boolean {
  return /\.ya?ml$/i.test(name) || (!/\.jsonc?$/i.test(name) && /^\s*(#|---|- |[\w$"']+:\s)/.test(text));
}

async function parseYaml({ name, text }: TextFile): Promise<unknown> {
  const { parseDocument, visit } = await import("yaml");
  const document = parseDocument(text, { merge: true, intAsBigInt: true, logLevel: "error" });
  const [error] = document.errors;
  if (error) {
    const reason = error.message.replace(/ at line \d+.*/s, "");
    throw new Error(`${name}:${placeOf(text, error.pos[0])}: not valid YAML: ${reason}.`);
  }
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === "bigint" && Number.isSafeInteger(Number(scalar.value)))
        scalar.value = Number(scalar.value);
    },
  });
  return document.toJS({ maxAliasCount: 10_000 });
}

async function parseLooseJson({ name, text }: TextFile): Promise<unknown> {
  const { parseTree, printParseErrorCode } = await import("jsonc-parser");
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (!error) return tree && dataOf(tree, text);
  const reason = printParseErrorCode(error.error).replace(/(?<=.)[A-Z]/g, " $&");
  const found = text.slice(error.offset, error.offset + Math.min(error.length, 30));
  const where = found ? `at ${JSON.stringify(found)}` : "at the end of the file";
  throw new Error(`${name}:${placeOf(text, error.offset)}: not valid JSON: ${reason.toLowerCase()} ${where}.`);
}

/** The parser's own `getNodeValue` rounds long integers. */
function dataOf({ type, value, offset, length, children = [] }: Node, text: string): unknown {
  if (type === "number") return parseJson(text.slice(offset, offset + length));
  if (type !== "object" && type !== "array" && type !== "property") return value;
  const members = children.map((child) => dataOf(child, text));
  return type === "object" ? Object.fromEntries(members as [string, unknown][]) : members;
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
}
