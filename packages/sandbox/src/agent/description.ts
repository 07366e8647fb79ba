import type { Tool } from "@toolshape/schema-ast";
import { generateToolSummary } from "@toolshape/ts-emitter";
import { ToolNames } from "../search/names.ts";

/** Near enough for declarations under today's tokenizers, and it needs none of them. */
const CHARACTERS_PER_TOKEN = 4;

const HOW_TO_WRITE = `Runs TypeScript or JavaScript in a sandbox, as the body of an async function: use \`await\`, and \
\`return\` the result. You see only what the script returns or logs, and long results are cut, so filter in the script \
and do related calls in one. A tool that fails throws. There are no imports, network or files, and nothing is kept \
between runs.`;

const HOW_TO_SEARCH = `The tools are async functions that take one object. There are too many to declare here. Before \
you call one, read its declaration: \`return searchTools("what you want to do").declarations\`. A tool's name works as \
a query too, and "namespace.*" or "*" lists names.`;

/** What the model is told: the declarations if they fit the budget, or else the fullest index that fits half of it. */
export function describeTools(tools: readonly Tool[], declarations: string, maxTokens: number): string {
  const room = maxTokens * CHARACTERS_PER_TOKEN;
  if (declarations.length <= room) {
    return `${HOW_TO_WRITE}\n\nThe script can call these tools:\n\n${declarations}`.trimEnd();
  }
  const { byNamespace, spelled } = new ToolNames(tools);
  const groups = [...byNamespace].map(([namespace, members]) => {
    const prefix = namespace ? `${namespace}.` : "";
    return { query: `${prefix}*`, names: members.map((tool) => spelled[tool]?.slice(prefix.length)) };
  });
  const summaries = generateToolSummary(tools);
  const names = groups.map(({ query, names }) => `- ${query}: ${names.join(", ")}`).join("\n");
  const counts = groups.map(({ query, names }) => `- ${query}: ${names.length} tools`).join("\n");
  const index = [summaries, names].find((text) => text.length <= room / 2) ?? counts;
  return `${HOW_TO_WRITE}\n\n${HOW_TO_SEARCH}\n\n${index}`;
}
