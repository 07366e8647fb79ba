import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { renderTool } from "@toolshape/openai-renderer";
import { FIXTURE_PREFIX } from "@toolshape/testing/fixtures";
import { fromRoot } from "@toolshape/testing/paths";
import { expect, onTestFinished, test } from "vitest";
import { connectorTools } from "../chatgpt/connector-tools.ts";

test("the connector lists the fixtures as they are written", async () => {
  const server = spawn(process.execPath, [fromRoot("scripts/chatgpt/serve.ts"), "--port", "0"]);
  onTestFinished(() => server.kill());
  const [url] = /http\S+/.exec(String(await once(server.stdout, "data")));
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  const { tools } = await client.request({ method: "tools/list" }, ResultSchema);
  await client.close();

  expect(tools).toEqual(connectorTools([]));
  expect(tools.map(({ name }) => name)).toContain("find_books");
  expect(tools.map(({ name }) => name)).not.toContain("draft_7_tuple");
});

/** Plays ChatGPT: runs the prompt's script over our own text, changed by `edit`, and compares the answer. */
function compare(edit, copy = (answer) => answer) {
  const ours = connectorTools(["library"]).map((tool) => renderTool(tool, { prefix: FIXTURE_PREFIX }));
  const [, script] = /```text\n(.*?)```/s.exec(readFileSync(fromRoot("scripts/chatgpt/prompt.md"), "utf8"));
  const lines = [];
  const ALL_TOOLS = edit(ours.map(({ name, text }) => ({ name, description: text })));
  runInNewContext(script, { ALL_TOOLS, text: (line) => lines.push(line) });

  const folder = mkdtempSync(join(tmpdir(), "toolshape-dump-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "dump.txt"), copy(`Here it is:\n\`\`\`\n${lines.join("\n")}\n\`\`\`\n`));
  const args = [fromRoot("scripts/chatgpt/compare.ts"), join(folder, "dump.txt"), "library"];
  return spawnSync(process.execPath, args, { encoding: "utf8" });
}

test("an equal dump passes", () => {
  expect(compare((tools) => tools)).toMatchObject({ status: 0, stdout: "3 of 3 tools match.\n" });
});

test("a different, a missing and a miscopied tool are told apart", () => {
  const { status, stdout } = compare(
    ([first, , third]) => [{ ...first, description: "Something else." }, third],
    (answer) => answer.replace("Today's", "The"),
  );
  expect(status).toBe(1);
  expect(stdout).toContain("ChatGPT:\nSomething else.");
  expect(stdout).toContain("## lend-book (predicted)\nIt is not in the dump.");
  expect(stdout).toContain("## opening_hours (captured)\nThe model did not copy it exactly.");
});
