import { type ASTNode, type Diagnostic, type JSONSchema, ParserError, parseSchema } from "@toolshape/schema-ast";
import { withoutDuplicates } from "./diagnostics.ts";
import { toIdentifier } from "./identifiers.ts";
import { toJson } from "./lower/doc.ts";
import { Lowering } from "./lower/lowering.ts";
import type { Type } from "./model/type.ts";
import { TypeTable } from "./model/type-table.ts";
import { NameRegistry, suggestNames } from "./print/alias-names.ts";
import { type AliasPolicy, planAliases } from "./print/aliases.ts";
import { Comment } from "./print/comment.ts";
import { InliningPrinter } from "./print/inlining-printer.ts";
import { Printer } from "./print/printer.ts";
import { isReservedTypeName } from "./reserved.ts";

export interface ConversionOptions {
  /** Declares `export type NAME = …;`. Without it the result is the bare type. */
  typeName?: string;
  /** Follows the specification, so that every valid instance compiles, and not what an author usually means. */
  exact?: boolean;
  /** Gives `ast` instead of `code`. */
  returnAST?: boolean;
}

export interface ConversionResult {
  code?: string;
  ast?: ASTNode;
  /** What was malformed, and what the type could not express. */
  diagnostics: Diagnostic[];
}

/** A schema's own references become aliases. Another shape does only where repeating it would be ruinous. */
const deservesName: AliasPolicy = (type, { size, saving }) =>
  type.shape.form === "definition" || (size > 200 && saving > 1000);

/**
 * A schema as TypeScript: `export type NAME = …;` and the aliases that it needs or, without a name, the bare type.
 * @throws ParserError if the value is no schema, is past a limit, or names an unknown type.
 */
export function convert(schema: JSONSchema, typeName?: string): string {
  return generateTypeScript(parseSchema(schema), { typeName });
}

/** As `convert`, with options and diagnostics. */
export function jsonSchemaToTypeScript(
  schema: JSONSchema,
  options?: ConversionOptions & { returnAST?: false },
): ConversionResult & { code: string };
export function jsonSchemaToTypeScript(
  schema: JSONSchema,
  options: ConversionOptions & { returnAST: true },
): ConversionResult & { ast: ASTNode };
export function jsonSchemaToTypeScript(schema: JSONSchema, options?: ConversionOptions): ConversionResult;
export function jsonSchemaToTypeScript(schema: JSONSchema, options: ConversionOptions = {}): ConversionResult {
  const ast = parseSchema(schema);
  const { code, diagnostics } = emit(ast, options);
  return options.returnAST ? { ast, diagnostics } : { code, diagnostics };
}

/** As `convert`, for a schema that is parsed already. */
export function generateTypeScript(ast: ASTNode, options: Omit<ConversionOptions, "returnAST"> = {}): string {
  return emit(ast, options).code;
}

function emit(ast: ASTNode, { typeName, exact = false }: ConversionOptions): ConversionResult & { code: string } {
  const diagnostics: Diagnostic[] = [];
  const report = withoutDuplicates((diagnostic) => {
    const { code, path, message } = diagnostic;
    const isUnknownType = code === "invalid_schema" && message.startsWith('"type"');
    if (isUnknownType) throw new ParserError(message.slice(0, -1), path, "unknown_type");
    diagnostics.push(diagnostic);
  });
  const type = new Lowering({ table: new TypeTable(), exact, rootName: typeName ?? "", report }).lower(ast);
  if (typeName) return { code: printModule(type, typeName, exact), diagnostics };
  const printer = new InliningPrinter(toJson(ast.source).length / 4, exact, report);
  return { code: printer.print(type, "", new Comment()), diagnostics };
}

function printModule(root: Type, typeName: string, exact: boolean): string {
  const registry = new NameRegistry(isReservedTypeName);
  const rootName = registry.claim(toIdentifier(typeName));
  // The printer writes this one itself, for properties that every object inherits.
  registry.claim("Function");

  // A root that only refers to a definition takes that definition's place.
  const names = new Map<Type, string>();
  const comment = new Comment();
  let body = root;
  for (; body.shape.form === "documented" || body.shape.form === "definition"; body = body.inner) {
    if (body.shape.form === "documented") comment.add(body.shape.doc);
    else names.set(body, rootName);
  }

  const plan = planAliases([body], deservesName);
  const suggestions = suggestNames(plan, [[body, rootName]]);
  const aliases = plan.aliased.flatMap((type, index) => {
    if (names.has(type)) return [];
    const name = registry.claim(suggestions[index] as string);
    names.set(type, name);
    return { name, type };
  });
  const printer = new Printer(names, exact);
  const declarations = aliases.map(({ name, type }) => printer.printAlias(name, type, "export "));
  return [printer.printAlias(rootName, body, "export ", comment), ...declarations].join("\n\n");
}
