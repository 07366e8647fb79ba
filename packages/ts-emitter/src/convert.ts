import { type ASTNode, type Diagnostic, type JSONSchema, ParserError, parseSchema } from "@toolshape/schema-ast";
import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import { withoutDuplicates } from "./diagnostics.ts";
import { toIdentifier } from "./identifiers.ts";
import { Lowering } from "./lower/lowering.ts";
import type { Type } from "./model/type.ts";
import { TypeTable } from "./model/type-table.ts";
import { nameAliases } from "./print/alias-names.ts";
import { type AliasPolicy, planAliases } from "./print/aliases.ts";
import { Comment } from "./print/comment.ts";
import { InliningPrinter } from "./print/inlining-printer.ts";
import { NameRegistry } from "./print/name-registry.ts";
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
const POLICY: AliasPolicy = {
  namesEveryDefinition: true,
  deservesName: (_type, { size, saving }) => size > 200 && saving > 1000,
};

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
  assertKnownOptions("jsonSchemaToTypeScript", options, { typeName: true, exact: true, returnAST: true });
  const ast = parseSchema(schema);
  const { code, diagnostics } = emit(ast, options);
  return options.returnAST ? { ast, diagnostics } : { code, diagnostics };
}

/** As `convert`, for a schema that is parsed already. */
export function generateTypeScript(ast: ASTNode, options: Omit<ConversionOptions, "returnAST"> = {}): string {
  assertKnownOptions("generateTypeScript", options, { typeName: true, exact: true });
  return emit(ast, options).code;
}

function emit(ast: ASTNode, { typeName, exact = false }: ConversionOptions): ConversionResult & { code: string } {
  const diagnostics: Diagnostic[] = [];
  const report = withoutDuplicates((diagnostic) => {
    const { keyword, path, message } = diagnostic;
    if (keyword === "type") throw new ParserError(message.slice(0, -1), path, "unknown_type");
    diagnostics.push(diagnostic);
  });
  const table = new TypeTable();
  const type = new Lowering({ table, exact, rootName: typeName ?? "", report }).lower(ast);
  if (typeName) return { code: printModule(type, table, typeName, exact), diagnostics };
  const printer = new InliningPrinter(ast.source, exact, report);
  return { code: printer.print(type, "", new Comment()), diagnostics };
}

function printModule(root: Type, table: TypeTable, typeName: string, exact: boolean): string {
  const registry = new NameRegistry(isReservedTypeName);
  const rootName = registry.claim(toIdentifier(typeName));
  // The printer writes this one itself, for properties that every object inherits.
  registry.claim("Function");

  // A root that only refers to a definition takes that definition's place.
  const replaced: Type[] = [];
  const comment = new Comment();
  let body = root;
  for (; body.shape.form === "documented" || body.shape.form === "definition"; body = body.inner) {
    if (body.shape.form === "documented") comment.add(body.shape.doc);
    else replaced.push(body);
  }

  const plan = planAliases(table, [{ type: body, name: rootName }], POLICY);
  for (const type of [...replaced, body]) plan.aliased.delete(type);
  const names = nameAliases(plan, registry);
  const aliases = [...names];
  for (const definition of replaced) names.set(definition, rootName);
  const printer = new Printer(names, exact);
  let code = printer.printAlias(rootName, body, "export ", comment);
  for (const [type, name] of aliases) code += `\n\n${printer.printAlias(name, type, "export ")}`;
  return code;
}
