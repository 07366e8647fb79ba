// The entries of `ALL_TOOLS` in the code mode of Codex 0.177.3.
import type { ASTNode, McpToolDefinition } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import type { Losses } from "../shared/losses.ts";
import { paragraphs, type Target } from "../shared/target.ts";
import type { ToolSource } from "../shared/tool-source.ts";
import { compact } from "./compaction.ts";
import { pruneDefinitions } from "./definitions.ts";
import * as lost from "./losses.ts";
import { codexNaming } from "./names.ts";
import { followPointer, localPointer } from "./pointers.ts";
import { isReadable } from "./readable.ts";
import { compareBytes } from "./rust-strings.ts";
import { sanitise } from "./sanitise.ts";
import { verbatimShape } from "./shape.ts";
import { renderShape } from "./types.ts";

export const codex: Target = {
  usesPrefix: true,
  naming: codexNaming,

  renderTool(tool, name) {
    if (isHidden(tool)) return void tool.losses.note(lost.HIDDEN, "_meta/ui/visibility");
    if (!tool.isDescriptionText) return void tool.losses.note(lost.REFUSED_LIST, "description");
    const input = tool.render("inputSchema", renderInput);
    if (input === undefined) return undefined;
    const output = tool.has("outputSchema") ? tool.render("outputSchema", renderOutput) : "unknown";
    if (output === undefined) return undefined;
    const result = output === "unknown" ? "CallToolResult" : `CallToolResult<${output}>`;
    const declaration = `declare const tools: { ${name}(args: ${input}): Promise<${result}>; };`;
    return `${tool.description}\n\nexec tool declaration:\n\`\`\`ts\n${declaration}\n\`\`\``;
  },

  renderList: (tools) => paragraphs(tools.toSorted((a, b) => compareBytes(a.name, b.name))),
};

function isHidden({ definition }: ToolSource): boolean {
  const ui = (definition as McpToolDefinition)._meta?.ui;
  return isObject(ui) && Array.isArray(ui.visibility) && !ui.visibility.includes("model");
}

function renderInput(node: ASTNode, losses: Losses): string | undefined {
  if (node.form !== "keywords") return void losses.note(lost.REFUSED_LIST);
  const root = sanitise(node);
  pruneDefinitions(root);
  if (!isReadable(root, losses)) return undefined;
  compact(root, losses);
  return renderShape(root, losses, ({ reference }) => followPointer(root, localPointer(reference)));
}

function renderOutput(root: ASTNode, losses: Losses): string | undefined {
  if (root.form !== "keywords") return void losses.note(lost.REFUSED_LIST);
  return renderShape(verbatimShape(root), losses, ({ node, reference }) => {
    const target = node.$ref?.target;
    return target && localPointer(reference) ? verbatimShape(target) : undefined;
  });
}
