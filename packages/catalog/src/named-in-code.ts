import type { ToolDefinition } from "@toolshape/schema-ast";
import tokenize from "js-tokens";
import type { Catalog, Names } from "./catalog.ts";

/** A name in a script, and the members that are read from it: `tools["my-fs"].read` has three. */
type Path = string[];

const FENCE = /^\s*```.*$/gm;
const BLANK = /Comment$|^WhiteSpace$|^LineTerminator/;

/**
 * The tools that a script spells out, in the order of the list. A word in a comment, a string or an object's key names
 * none. A name that the script computes is not found, so this is a forecast and no guard.
 */
export function toolsNamedIn<Definition extends ToolDefinition>(
  catalog: Catalog<Definition>,
  code: string,
): Definition[] {
  const { paths, words } = readNames(code);
  const places = new Set<number>();
  const add = (entry: number | Names | undefined): void => {
    if (typeof entry === "number") places.add(entry);
    // A namespace that is destructured or passed on may be asked for any member that the script mentions.
    else for (const [name, member] of entry ?? []) if (words.has(name)) add(member);
  };
  const entries = new Set(paths.map((path) => resolve(catalog.names, path)));
  for (const entry of entries) add(entry);
  return catalog.tools.filter((_, place) => places.has(place));
}

function resolve(names: Names, path: Path): number | Names | undefined {
  let entry: number | Names | undefined = names;
  for (const name of path.slice(path.lastIndexOf("globalThis") + 1)) {
    if (entry === names && name === "tools") continue;
    if (typeof entry !== "object") break;
    entry = entry.get(name);
  }
  return entry;
}

function readNames(code: string): { paths: Path[]; words: Set<string> } {
  const tokens = [...tokenize(code.replace(FENCE, ""))].filter(({ type }) => !BLANK.test(type));
  const paths: Path[] = [];
  const words = new Set<string>();
  let path: Path = [];
  for (const [index, { type, value }] of tokens.entries()) {
    const [before = "", after = ""] = [tokens[index - 1]?.value, tokens[index + 1]?.value];
    if (type === "IdentifierName") {
      words.add(value);
      const isMember = before === "." || before === "?.";
      const isKey = after === ":" && (before === "{" || before === ",");
      if (isMember) path.push(value);
      else if (!isKey) {
        path = [value];
        paths.push(path);
      }
    } else if (type === "StringLiteral" || type === "NoSubstitutionTemplate") {
      words.add(value.slice(1, -1));
      if (before === "[" && after === "]") path.push(value.slice(1, -1));
    } else if (![".", "?.", "[", "]", "!"].includes(value)) path = [];
  }
  return { paths, words };
}
