import { renderTool } from "@toolshape/openai-renderer";
import type { McpToolDefinition } from "@toolshape/schema-ast";
import { selectFixtures } from "@toolshape/testing/fixtures";

/**
 * The tools of the named cases, or of all, as one list. A name that an earlier case took gets its own case's before it.
 * ChatGPT may refuse a whole connector for one tool, so those that we expect it to refuse are left out unless asked for.
 */
export function connectorTools(cases: string[], withRefused = false): McpToolDefinition[] {
  const byName = new Map<string, McpToolDefinition>();
  for (const fixture of selectFixtures(cases)) {
    for (const tool of fixture.tools) {
      if (!withRefused && renderTool(tool).text === undefined) continue;
      const name = byName.has(tool.name) ? `${fixture.name.replaceAll("-", "_")}_${tool.name}` : tool.name;
      byName.set(name, { ...tool, name });
    }
  }
  return [...byName.values()];
}
