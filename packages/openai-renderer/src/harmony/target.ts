// The tools section of gpt-oss's developer message, as openai-harmony 0.0.8 writes it.
import { lostType } from "../shared/losses.ts";
import type { Target } from "../shared/target.ts";
import { renderParameters } from "./types.ts";

const NO_OUTPUT = lostType(
  "Harmony has no place for an output schema: every tool returns any.",
  "Say in the tool's description what it returns.",
);

export const harmony: Target = {
  usesPrefix: false,
  naming: () => (name) => ({ name }),

  renderTool(tool, name) {
    let parameters = "";
    if (tool.has("inputSchema")) {
      const type = tool.render("inputSchema", renderParameters);
      if (type === undefined) return undefined;
      parameters = `_: ${type}`;
    }
    if (tool.has("outputSchema")) tool.losses.note(NO_OUTPUT, "outputSchema");
    return `${commentLines(tool.description)}type ${name} = (${parameters}) => any;`;
  },

  renderList(tools) {
    const heading = "# Tools\n\n## functions\n";
    if (tools.length === 0) return heading;
    const blocks = tools.map(({ text }) => text).join("\n\n");
    return `${heading}\nnamespace functions {\n\n${blocks}\n\n} // namespace functions`;
  },
};

function commentLines(description: string): string {
  const lines = description.split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines.map((line) => `// ${line}\n`).join("");
}
