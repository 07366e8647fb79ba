import type { Diagnostic, ToolDefinition } from "@toolshape/schema-ast";
import { assertKnownOptions, inToolList, isObject } from "@toolshape/schema-ast/internal";
import { droppedTool, Losses } from "./shared/losses.ts";
import type { ShownTool } from "./shared/target.ts";
import { ToolSource } from "./shared/tool-source.ts";
import { type RenderTarget, targetNamed } from "./targets.ts";

export interface ToolsListResult {
  tools: readonly ToolDefinition[];
}

export interface RenderToolOptions {
  /** Such as `mcp__my_connector__`. Without one the tool's name stands alone. */
  prefix?: string;
  /** `chatgpt` by default. */
  target?: RenderTarget;
}

export interface RenderToolsListOptions {
  /** `chatgpt` by default. */
  target?: RenderTarget;
  /** Takes each loss, with a path such as `tools[0].inputSchema/properties/id`. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}

export interface RenderedTool {
  /** The name that the model calls the tool by. */
  name: string;
  /** Absent where the tool is dropped; a `dropped_tool` error then says why. */
  text?: string;
  /** Paths start at the tool: `inputSchema/properties/id`. */
  diagnostics: Diagnostic[];
}

const NOT_A_TOOL = droppedTool("A tool must be an object with a name.", 'Give it a "name" that is a string.');

/** What a model sees of one tool, and what is lost on the way. A bad tool gives a diagnostic, not an exception. */
export function renderTool(tool: ToolDefinition, options: RenderToolOptions = {}): RenderedTool {
  assertKnownOptions("renderTool", options, { prefix: true, target: true });
  const { prefix, target: targetName = "chatgpt" } = options;
  const target = targetNamed(targetName);
  if (prefix !== undefined && target.usesPrefix) checkPrefix(prefix);
  return renderAll([tool], prefix ?? "", targetName)[0] as RenderedTool;
}

/** What a model sees of a server's tools. Those that the target drops are left out, and reported to `onDiagnostic`. */
export function renderToolsList(list: ToolsListResult, prefix: string, options: RenderToolsListOptions = {}): string {
  assertKnownOptions("renderToolsList", options, { target: true, onDiagnostic: true });
  const { target: targetName = "chatgpt", onDiagnostic } = options;
  const target = targetNamed(targetName);
  if (!Array.isArray(list?.tools)) throw new TypeError("Expected the result of tools/list: { tools: [...] }.");
  if (target.usesPrefix) checkPrefix(prefix);

  const rendered = renderAll(list.tools, prefix, targetName);
  for (const [index, { diagnostics }] of rendered.entries()) {
    for (const diagnostic of diagnostics) onDiagnostic?.(inToolList(diagnostic, index));
  }
  return target.renderList(rendered.filter((tool): tool is RenderedTool & ShownTool => tool.text !== undefined));
}

function checkPrefix(prefix: unknown): void {
  if (typeof prefix === "string" && /^mcp__.+__$/.test(prefix)) return;
  const rule = 'The prefix must start with "mcp__" and end with "__", like "mcp__my_connector__"';
  throw new TypeError(`${rule}, but is ${JSON.stringify(prefix)}.`);
}

function renderAll(tools: readonly unknown[], prefix: string, targetName: RenderTarget): RenderedTool[] {
  const target = targetNamed(targetName);
  const nameOf = target.naming(prefix, tools.filter(isNamed));
  return Array.from(tools, (tool) => {
    const losses = new Losses(targetName);
    const { diagnostics } = losses;
    if (!isNamed(tool)) {
      losses.note(NOT_A_TOOL, "name");
      return { name: "", diagnostics };
    }
    const { name, isDropped } = nameOf(tool.name, losses);
    const text = isDropped ? undefined : target.renderTool(new ToolSource(tool, losses), name);
    return text === undefined ? { name, diagnostics } : { name, text, diagnostics };
  });
}

function isNamed(tool: unknown): tool is ToolDefinition {
  return isObject(tool) && typeof tool.name === "string";
}
