// This file loads with every command that has servers, and `yaml` takes three times as long to load.
import { load as parseYaml, YAMLException } from "js-yaml";
import * as jsonc from "jsonc-parser";
import { parse as parseToml, TomlError } from "smol-toml";

/** A comment, a table's header or an assignment, with which no JSON can begin. */
const TOML_START = /^\s*(#|\[\s*[A-Za-z_]|[\w.-]+\s*=)/;

export function isToml(text: string, fileName = ""): boolean {
  return /\.(toml|jsonc?)$/i.test(fileName) ? /\.toml$/i.test(fileName) : TOML_START.test(text);
}

/** @throws with the line and column, and without the line's text, which may hold a secret. */
export function readToml(text: string, source: string): unknown {
  try {
    return parseToml(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const reason = error.message.replace(/^Invalid TOML document: |\n[\s\S]*/g, "");
    throw new Error(`${source} is not valid TOML: ${reason} at line ${error.line}, column ${error.column}.`);
  }
}

/** These keys of a Markdown file's front matter. Clients take more than YAML allows in the others, such as `description`. */
export function readFrontMatter(text: string, keys: string[], source: string): unknown {
  const blocks = text.match(new RegExp(String.raw`^(${keys.join("|")}):.*(\n([ \t#-].*)?)*`, "gm"));
  try {
    return blocks && parseYaml(blocks.join("\n"));
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new Error(`The front matter of ${source} is not valid YAML: ${error.reason}.`);
  }
}

/** Reads JSON with comments and trailing commas. An empty text gives `undefined`. */
export function readJson(text: string, source: string): unknown {
  const errors: jsonc.ParseError[] = [];
  const tree = jsonc.parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return tree && jsonc.getNodeValue(withDigits(tree, text));
  const reason = jsonc.printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
  const lines = text.slice(0, first.offset).split(/\r\n?|\n/);
  const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  throw new Error(`${source} is not valid JSON: ${reason.toLowerCase()} at ${place}.`);
}

/** An id written without quotes keeps its digits, as text. */
function withDigits(node: jsonc.Node, text: string): jsonc.Node {
  if (node.type === "number" && Math.abs(node.value) > Number.MAX_SAFE_INTEGER) {
    return { ...node, value: text.slice(node.offset, node.offset + node.length) };
  }
  return { ...node, children: node.children?.map((child) => withDigits(child, text)) };
}
