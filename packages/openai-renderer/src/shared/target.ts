import type { Losses } from "./losses.ts";
import type { ToolSource } from "./tool-source.ts";

/** One product's way of showing tools to a model. */
export interface Target {
  usesPrefix: boolean;
  /** Names the tools of one list, each once and in order. A name can depend on the others. */
  naming(prefix: string, tools: readonly { name: string }[]): (name: string, losses: Losses) => Naming;
  /** Nothing where the product drops the tool. */
  renderTool(tool: ToolSource, name: string): string | undefined;
  renderList(tools: ShownTool[]): string;
}

interface Naming {
  name: string;
  isDropped?: boolean;
}

export interface ShownTool {
  name: string;
  text: string;
}

/** Texts with a blank line between them and a newline at the end. */
export function paragraphs(tools: ShownTool[]): string {
  return tools.map(({ text }) => `${text}\n`).join("\n");
}
