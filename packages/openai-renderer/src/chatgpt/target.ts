// The signatures of a connector's tools in ChatGPT's Code Mode. These rules come from captures; see unverified.ts.
import { paragraphs, type Target } from "../shared/target.ts";
import { acceptsInput, acceptsOutput } from "./acceptance.ts";
import { renderInput } from "./input.ts";
import { renderOutput } from "./output.ts";
import * as unverified from "./unverified.ts";

/** Far above any captured signature, and where Codex starts to cut. */
const LARGE_SIGNATURE = 5_000;

export const chatgpt: Target = {
  usesPrefix: true,

  naming: (prefix) => (name, losses) => {
    if (!/^\w{1,64}$/.test(name)) losses.note(unverified.ODD_NAME, "name");
    return { name: prefix + name };
  },

  renderTool(tool, name) {
    const input = tool.render("inputSchema", (root, losses) =>
      acceptsInput(root, losses) ? renderInput(root, losses) : undefined,
    );
    if (input === undefined) return undefined;
    const output = tool.has("outputSchema")
      ? tool.render("outputSchema", (root, losses) =>
          acceptsOutput(root, losses) ? renderOutput(root, losses) : undefined,
        )
      : "unknown";
    if (output === undefined) return undefined;

    if (input.length > LARGE_SIGNATURE) tool.losses.note(unverified.LARGE, "inputSchema");
    if (output.length > LARGE_SIGNATURE) tool.losses.note(unverified.LARGE, "outputSchema");
    const fence = `\`\`\`ts\n${name}(args: ${input}): Promise<${output}>;\n\`\`\``;
    if (tool.description) return `${tool.description}\n\n${fence}`;
    tool.losses.note(unverified.NO_DESCRIPTION, "description");
    return fence;
  },

  renderList: paragraphs,
};
