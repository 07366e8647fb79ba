import type { Diagnostic, ToolDefinition } from "@toolshape/schema-ast";
import { assertKnownOptions, groupBy } from "@toolshape/schema-ast/internal";
import { assignIdentifiers, type ToolIdentifier } from "./identifiers.ts";
import { createFingerprinter } from "./model/hash.ts";
import type { Type } from "./model/type.ts";
import { nameAliases } from "./print/alias-names.ts";
import { Comment, commentAbove, joined } from "./print/comment.ts";
import { NameRegistry } from "./print/name-registry.ts";
import { Printer } from "./print/printer.ts";
import { isReservedGlobal } from "./reserved.ts";
import { type Signature, signatureContext, signatureOf } from "./signature.ts";
import { planToolAliases } from "./tool-aliases.ts";

export interface ToolTypesOptions<Definition extends ToolDefinition = ToolDefinition> {
  /** Declares only these tools, under the identifiers that they have in the whole list. */
  only?(tool: Definition, index: number): boolean;
  /** Hears of what was malformed, and of what a type could not express. */
  onDiagnostic?(diagnostic: Diagnostic): void;
  /** Follows the specification, so that every valid instance compiles, and not what an author usually means. */
  exact?: boolean;
}

interface Declaration extends ToolIdentifier, Signature {
  description: string;
}

/** Ambient declarations of the tools as a script calls them. A shape that repeats is named once. */
export function generateToolTypes<Definition extends ToolDefinition>(
  tools: readonly Definition[],
  options: ToolTypesOptions<Definition> = {},
): string {
  assertKnownOptions("generateToolTypes", options, { only: true, onDiagnostic: true, exact: true });
  const { only, onDiagnostic, exact = false } = options;
  const context = signatureContext(exact, onDiagnostic);
  const declarations: Declaration[] = [];
  for (const [index, { namespace, name }] of assignIdentifiers(tools).entries()) {
    const tool = tools[index] as Definition;
    if (only && !only(tool, index)) continue;
    const description = typeof tool.description === "string" ? tool.description : "";
    const { args, needsArgs, result } = signatureOf(tool, index, context);
    declarations.push({ namespace, name, description, args, needsArgs, result });
  }

  const plan = planToolAliases(context.table, declarations);
  const isSubset = declarations.length < tools.length;
  const names = nameAliases(plan, new NameRegistry(isReservedGlobal), isSubset ? hashSuffixes() : undefined);
  const printer = new Printer(names, exact);
  let aliases = "";
  for (const [type, name] of names) aliases += `${printer.printAlias(name, type, "")}\n\n`;
  return aliases + printFunctions(declarations, printer).join("\n\n");
}

/** A model may read many subsets in one conversation. A hash in each name keeps one name from meaning two shapes. */
function hashSuffixes(): (type: Type) => string {
  const fingerprintOf = createFingerprinter();
  return (type) => `_${fingerprintOf(type).toString(36).slice(-3)}`;
}

/** Global functions and namespaces, in the order in which the list first names them. */
function printFunctions(declarations: Declaration[], printer: Printer): string[] {
  const texts: string[] = [];
  for (const [name, members] of groupBy(declarations, ({ namespace, name }) => namespace ?? name)) {
    const functions = members.map((member) => printFunction(member, printer)).join("\n\n");
    texts.push(members[0]?.namespace ? `declare namespace ${name} {\n${functions}\n}` : functions);
  }
  return texts;
}

function printFunction(
  { namespace, name, description, args, needsArgs, result }: Declaration,
  printer: Printer,
): string {
  const indent = namespace ? "  " : "";
  const comment = new Comment();
  comment.add({ paragraphs: [description], tags: [] });
  let text = comment.text();
  const print = (type: Type, tag: string): string => {
    const own = new Comment();
    const printed = printer.print(type, indent, own);
    own.dropProseOf(comment);
    const ownText = own.text();
    if (ownText) text = joined(text, "\n", `${tag} ${ownText}`);
    return printed;
  };
  const signature = `(args${needsArgs ? "" : "?"}: ${print(args, "@param args")}): Promise<${print(result, "@returns")}>`;
  // Unlike `+`, `join` lets go of the hundreds of pieces that the text was built from.
  return [commentAbove(text, indent), namespace ? indent : "declare ", "function ", name, signature, ";"].join("");
}
