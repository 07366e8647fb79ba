import { RENDER_TARGETS, type RenderTarget, renderTool, renderToolsList } from "@toolshape/openai-renderer";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { realServers, referencePath } from "@toolshape/testing/reference-data";
import { interleave, publish } from "./harness.ts";

const PREFIX = "mcp__my_connector__";

// Says how to get the data, where it is missing.
referencePath("servers");
const servers = realServers();
const tools = servers.flatMap((server) => server.tools);
const json = JSON.stringify(tools);

// Reading a character joins a string that the engine has so far kept in pieces.
const finish = (text = ""): number => text.charCodeAt(0);

async function row(target: RenderTarget): Promise<string[]> {
  const { baseline, single, list } = await interleave(
    {
      baseline: () => JSON.stringify(JSON.parse(json)),
      single: () => tools.map((tool) => finish(renderTool(tool, { prefix: PREFIX, target }).text)),
      list: () => servers.map((server) => finish(renderToolsList(server, PREFIX, { target }))),
    },
    { rounds: 41, warmUp: 15 },
  );
  const cell = (time: number): string => `${time.toFixed(1)} ms (${(time / baseline).toFixed(1)}×)`;
  return [target, cell(single), cell(list), `${baseline.toFixed(1)} ms`];
}

const rows: string[][] = [];
for (const target of RENDER_TARGETS) rows.push(await row(target));
publish(
  "render",
  `All ${tools.length} tools of ${servers.length} real servers, parsed and rendered with their diagnostics. The ratio is to
\`JSON.parse\` and \`JSON.stringify\` over the same tools; the aim is at most 5×.

${markdownTable(["Target", "`renderTool`", "`renderToolsList`", "JSON"], rows)}`,
);
