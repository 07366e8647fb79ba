import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { connectMcpServers } from "@toolshape/mcp-adapter";
import { createSandbox } from "@toolshape/sandbox";
import { generateToolTypes } from "@toolshape/ts-emitter";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

/** What a model would write, given the declarations. */
export const SCRIPT = `const listing = await fs.search_files({ path: ".", pattern: "*.csv" });
const files = await Promise.all(listing.content.split("\\n").map((path) => fs.read_text_file({ path })));

const totals: Record<string, number> = {};
for (const row of files.flatMap((file) => file.content.trim().split("\\n").slice(1))) {
  const [, region, , amount] = row.split(",");
  totals[region] = (totals[region] ?? 0) + Number(amount);
}

await memory.create_entities({
  entities: Object.entries(totals).map(([name, total]) => ({ name, entityType: "region", observations: [\`sold \${total}\`] })),
});
return { files: files.length, totals };`;

export interface Reading {
  definitions: number;
  results: number;
}

export interface Outcome {
  someDeclarations: string;
  output: unknown;
  callCount: number;
  /** The tokens that a model reads, had it called each tool itself and as it is here. */
  tokens: { direct: Reading; codeMode: Reading };
}

const serverFile = (name: string): string =>
  fileURLToPath(import.meta.resolve(`@modelcontextprotocol/server-${name}/dist/index.js`));

/** Runs the script over the CSV files in a folder, against the real filesystem and memory servers. */
export async function totalSales(folder: string): Promise<Outcome> {
  const command = process.execPath;
  const connection = await connectMcpServers({
    mcpServers: {
      fs: { command, args: [serverFile("filesystem"), folder], cwd: folder },
      memory: { command, args: [serverFile("memory")], env: { MEMORY_FILE_PATH: join(folder, "memory.jsonl") } },
    },
  });
  try {
    const { tools, diagnostics } = connection;
    if (diagnostics.length > 0) throw new Error(diagnostics.map(({ message }) => message).join("\n"));

    let directResults = 0;
    const sandbox = createSandbox(tools, { typeCheck: true });
    const { output, error, toolCalls } = await sandbox.run(SCRIPT, {
      onToolCall: ({ result }) => {
        directResults += countTokens(asModelReads(result));
      },
    });
    if (error) throw new Error(error.message);

    // Direct calls show a model no output schemas, while the declarations have them.
    const definitions = tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
    return {
      someDeclarations: generateToolTypes(tools.filter(({ name }) => /^(search_files|create_entities)$/.test(name))),
      output,
      callCount: toolCalls.length,
      tokens: {
        direct: { definitions: countTokens(JSON.stringify(definitions)), results: directResults },
        codeMode: { definitions: countTokens(sandbox.declarations), results: countTokens(JSON.stringify(output)) },
      },
    };
  } finally {
    await connection.close();
  }
}

/** The filesystem server gives a direct caller its plain text, which is shorter than the JSON around it. */
function asModelReads(result: unknown): string {
  const { content } = result as { content?: unknown };
  return typeof content === "string" ? content : JSON.stringify(result);
}
