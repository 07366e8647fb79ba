import { type Diagnostic, inputSchemaOf, isObject, parseSchema, type ToolDefinition } from "@toolshape/schema-ast";
import { assignIdentifiers } from "./identifiers.ts";
import { comment, print } from "./print.ts";

export interface ToolTypesOptions<Definition extends ToolDefinition = ToolDefinition> {
  only?(tool: Definition, index: number): boolean;
  onDiagnostic?(diagnostic: Diagnostic): void;
  exact?: boolean;
}

export function generateToolTypes<Definition extends ToolDefinition>(
  tools: readonly Definition[],
  { only }: ToolTypesOptions<Definition> = {},
): string {
  const declarations = assignIdentifiers(tools).flatMap(({ namespace, name }, index) => {
    const tool = tools[index] as Definition;
    if (only && !only(tool, index)) return [];
    const [input, output] = [inputSchemaOf(tool), tool.outputSchema].map((schema) =>
      isObject(schema) ? parseSchema(schema) : undefined,
    );
    const indent = namespace ? "  " : "";
    const args = `args${input?.required?.length ? "" : "?"}: ${print(input, indent)}`;
    const signature = `function ${name}(${args}): Promise<${print(output, indent)}>;`;
    const doc = comment(tool.description, indent);
    return namespace ? `declare namespace ${namespace} {\n${doc}  ${signature}\n}` : `${doc}declare ${signature}`;
  });
  return declarations.join("\n");
}
