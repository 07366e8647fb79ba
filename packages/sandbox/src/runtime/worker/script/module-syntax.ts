import type { ExportDefaultDeclaration, ExportSpecifier, Node, Statement } from "@babel/types";
import { type Edits, endOf, startOf } from "./edits.ts";
import { ScriptError } from "./script-error.ts";

/** As long as what it replaces, so that columns stay. */
const DEFAULT_NAME = "$value";

/** What a script offers as its result: a value, or a function to call. */
export interface EntryPoint {
  name: string;
  value: Node;
}

/** Refuses what only a module could do, wherever it stands. */
export function refuseModules(nodes: Node[]): void {
  for (const node of nodes) {
    const place = node.loc?.start;
    if (node.type === "ExportAllDeclaration" || (node.type === "ExportNamedDeclaration" && node.source)) {
      throw new ScriptError("import_not_supported", "A script cannot export from a module. Import, and return.", place);
    }
    // sucrase would drop the block without a word.
    if (node.type === "TSModuleDeclaration" && !node.declare) {
      throw new ScriptError("syntax_error", "A script cannot declare a namespace. Use an object.", place);
    }
  }
}

/** Takes out `export`, and gives the statements that are neither that nor an import. */
export function removeModuleSyntax(
  statements: Statement[],
  edits: Edits,
): { body: Statement[]; exported: EntryPoint | undefined } {
  const body: Statement[] = [];
  let exported: EntryPoint | undefined;
  for (const statement of statements) {
    if (statement.type === "ExportDefaultDeclaration") {
      exported = nameDefaultExport(statement, edits);
    } else if (statement.type === "ExportNamedDeclaration" && statement.declaration) {
      edits.overwrite(startOf(statement), startOf(statement.declaration), ";");
      body.push(statement.declaration);
    } else if (statement.type === "ExportNamedDeclaration") {
      edits.overwrite(startOf(statement), endOf(statement), ";");
      const value = (statement.specifiers as Node[]).find(isDefaultSpecifier)?.local;
      if (value) exported = { name: value.name, value };
    } else if (statement.type !== "ImportDeclaration") {
      body.push(statement);
    }
  }
  return { body, exported };
}

function isDefaultSpecifier(node: Node): node is ExportSpecifier {
  return node.type === "ExportSpecifier" && node.exported.type === "Identifier" && node.exported.name === "default";
}

function nameDefaultExport(statement: ExportDefaultDeclaration, edits: Edits): EntryPoint {
  const value = statement.declaration;
  if (value.type === "Identifier") {
    edits.overwrite(startOf(statement), endOf(statement), ";");
    return { name: value.name, value };
  }
  const valueStart = (value.extra?.parenStart as number | undefined) ?? startOf(value);
  const ownName = value.type === "FunctionDeclaration" ? value.id?.name : undefined;
  const keywordsEnd = edits.source.lastIndexOf("default", valueStart - 1) + "default".length;
  edits.overwrite(startOf(statement), keywordsEnd, ownName ? ";" : `const ${DEFAULT_NAME} =`);
  if (!ownName) edits.insert(endOf(statement), ";");
  return { name: ownName ?? DEFAULT_NAME, value };
}
