import type { Tool } from "@toolshape/schema-ast";
import { withFields } from "@toolshape/schema-ast/internal";

/** The keys of `_meta` by which a tool names its page: that of MCP Apps, its earlier spelling, and ChatGPT's. */
const PAGE_KEYS = ["ui", "ui/resourceUri", "openai/outputTemplate"];

/** The tool without its MCP app, whose page would call tools by names that the gateway does not serve. */
export function withoutApp(tool: Tool): Tool {
  const entries = Object.entries(tool._meta ?? {});
  const others = entries.filter(([key]) => !PAGE_KEYS.includes(key));
  if (others.length === entries.length) return tool;
  return withFields(tool, { _meta: others.length > 0 ? Object.fromEntries(others) : undefined });
}
