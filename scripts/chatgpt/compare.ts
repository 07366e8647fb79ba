// Usage: npm run chatgpt:compare -- DUMP [CASE…] [--with-refused]. Compares the answer to prompt.md with our text.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { renderTool } from "@toolshape/openai-renderer";
import { connectorTools } from "./connector-tools.ts";

/** An entry of `ALL_TOOLS`. `length` is the description's, counted by the script before the model copied it. */
interface Entry {
  name: string;
  description: string;
  length: number;
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { "with-refused": { type: "boolean" } } });
const [file, ...cases] = positionals;
if (!file) throw new Error("Name the file that holds ChatGPT's answer to scripts/chatgpt/prompt.md.");

const lines = readFileSync(file, "utf8").match(/^\{"name".*/gm) ?? [];
const entries = lines.map((line): Entry => JSON.parse(line));
const prefix = /^mcp__.+?__/.exec(entries[0]?.name ?? "")?.[0];
if (!prefix) throw new Error(`${file} has no line that starts with {"name":"mcp__.`);

// ChatGPT may respell a name, which is then a difference to show and not a missing tool.
const respelled = (name: string): string => name.replace(/\W/gu, "_");
const entryNamed = (name: string): Entry | undefined =>
  entries.find((entry) => entry.name === name) ?? entries.find((entry) => entry.name === respelled(name));

function difference(ours: string | undefined, entry: Entry | undefined): string | undefined {
  if (!entry) return ours === undefined ? undefined : "It is not in the dump.";
  if (entry.description.length !== entry.length) return "The model did not copy it exactly. Ask for it again.";
  return ours === entry.description ? undefined : `Ours:\n${ours ?? "(refused)"}\nChatGPT:\n${entry.description}`;
}

const tools = connectorTools(cases, values["with-refused"]);
let matching = 0;
for (const tool of tools) {
  const { name, text, diagnostics } = renderTool(tool, { prefix });
  const report = difference(text, entryNamed(name));
  const isPredicted = diagnostics.some(({ code }) => code === "unverified");
  if (report === undefined) matching++;
  else console.log(`## ${tool.name} (${isPredicted ? "predicted" : "captured"})\n${report}\n`);
}
console.log(`${matching} of ${tools.length} tools match.`);
if (matching < tools.length) process.exitCode = 1;
