import { parse } from "node:path";
import type { Selection } from "@toolshape/policy";
import { type JSONSchema, ParserError } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { generateToolModule, generateToolTypes, jsonSchemaToTypeScript } from "@toolshape/ts-emitter";
import { guardedTools } from "../guards.ts";
import type { Source, SourceOptions } from "../source/source.ts";
import { withSource } from "../source/with-source.ts";
import { diagnosticPrinter, printDiagnostic, printWarning } from "../terminal/messages.ts";
import { printResult } from "../terminal/output.ts";
import { showStep } from "../terminal/progress.ts";

interface TypesOptions extends SourceOptions, Selection {
  name?: string;
  exact?: boolean;
  module?: boolean;
}

export default function types(options: TypesOptions): Promise<number> {
  return withSource(options, { acceptsSchema: true, resourceTools: !options.module }, (source) => {
    const { schema, tools, label } = source;
    if (schema === undefined && tools.length === 0) printWarning(`${label} lists no tools.`);
    showStep("Writing the types");
    const code = schema === undefined ? toolTypes(source, options) : schemaType(schema, label, options);
    printResult(code === "" || code.endsWith("\n") ? code : `${code}\n`);
    return 0;
  });
}

function toolTypes(source: Source, options: TypesOptions): string {
  const tools = guardedTools(source, options);
  const generate = options.module ? generateToolModule : generateToolTypes;
  return generate(tools, { exact: options.exact, onDiagnostic: diagnosticPrinter(tools) });
}

function schemaType(schema: JSONSchema, fileName: string, { name, exact }: TypesOptions): string {
  try {
    const typeName = name ?? defaultTypeName(schema, fileName);
    const { code = "", diagnostics } = jsonSchemaToTypeScript(schema, { typeName, exact });
    for (const diagnostic of diagnostics) printDiagnostic({ ...diagnostic, path: `${fileName}#${diagnostic.path}` });
    return code;
  } catch (error) {
    throw error instanceof ParserError ? new Error(`${fileName}: ${error.message}`, { cause: error }) : error;
  }
}

function defaultTypeName(schema: JSONSchema, fileName: string): string {
  const title = isObject(schema) && typeof schema.title === "string" ? schema.title : undefined;
  const text = title ?? (fileName === "stdin" ? "" : parse(fileName).name.replace(/\.schema$/, ""));
  const words = text.replace(/^\P{L}+/u, "").match(/[\p{L}\d]+/gu) ?? ["Schema"];
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}
