import type { ToolDefinition } from "@toolshape/schema-ast";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import { assignIdentifiers } from "./identifiers.ts";

/** One line a tool: its name as a script calls it, and the first line of its description. */
export function generateToolSummary(tools: readonly ToolDefinition[]): string {
  return assignIdentifiers(tools)
    .map((identifier, index) => {
      const description = tools[index]?.description;
      const firstLine = typeof description === "string" ? /\S.*/.exec(description)?.[0].trimEnd() : undefined;
      return `- ${qualifiedName(identifier)}${firstLine ? `: ${firstLine}` : ""}`;
    })
    .join("\n");
}
