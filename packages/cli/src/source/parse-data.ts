import type { TextFile } from "./read-text.ts";

/** The value in a JSON file, which may have comments and trailing commas, or in a YAML file. */
export async function parseData(file: TextFile): Promise<unknown> {
  if (file.text.trim() === "") throw new Error(`${file.name} is empty.`);
  try {
    return JSON.parse(file.text);
  } catch {
    // The lenient parsers load only for the files that need them.
    return isYaml(file) ? parseYaml(file) : parseLooseJson(file);
  }
}

function isYaml({ name, text }: TextFile): boolean {
  return /\.ya?ml$/i.test(name) || (!/\.jsonc?$/i.test(name) && /^\s*(#|---|- |[\w$"']+:\s)/.test(text));
}

async function parseYaml({ name, text }: TextFile): Promise<unknown> {
  const { parseDocument } = await import("yaml");
  const document = parseDocument(text, { merge: true, logLevel: "error" });
  const [error] = document.errors;
  if (!error) return document.toJS({ maxAliasCount: 10_000 });
  const reason = error.message.replace(/ at line \d+.*/s, "");
  throw new Error(`${name}:${placeOf(text, error.pos[0])}: not valid YAML: ${reason}.`);
}

async function parseLooseJson({ name, text }: TextFile): Promise<unknown> {
  const { getNodeValue, parseTree, printParseErrorCode } = await import("jsonc-parser");
  const errors: import("jsonc-parser").ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  // The copy gives the parser's objects their usual prototype.
  if (!error) return structuredClone(tree && getNodeValue(tree));
  const reason = printParseErrorCode(error.error).replace(/(?<=.)[A-Z]/g, " $&");
  const found = text.slice(error.offset, error.offset + Math.min(error.length, 30));
  const where = found ? `at ${JSON.stringify(found)}` : "at the end of the file";
  throw new Error(`${name}:${placeOf(text, error.offset)}: not valid JSON: ${reason.toLowerCase()} ${where}.`);
}

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
}
