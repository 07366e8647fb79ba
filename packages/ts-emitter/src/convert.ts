import { type ASTNode, type Diagnostic, type JSONSchema, parseSchema } from "@toolshape/schema-ast";
import { print } from "./print.ts";

export interface ConversionOptions {
  typeName?: string;
  returnAST?: boolean;
  exact?: boolean;
}

export interface ConversionResult {
  code?: string;
  ast?: ASTNode;
  diagnostics: Diagnostic[];
}

export function generateTypeScript(ast: ASTNode, { typeName }: ConversionOptions = {}): string {
  return typeName ? `export type ${typeName} = ${print(ast, "")};` : print(ast, "");
}

export function jsonSchemaToTypeScript(schema: JSONSchema, options: ConversionOptions = {}): ConversionResult {
  const ast = parseSchema(schema);
  return options.returnAST ? { ast, diagnostics: [] } : { code: generateTypeScript(ast, options), diagnostics: [] };
}

export function convert(schema: JSONSchema, typeName?: string): string {
  return generateTypeScript(parseSchema(schema), { typeName });
}
