import { readFileSync } from "node:fs";
import { renderToolsList } from "@toolshape/openai-renderer";
import { expect, test } from "vitest";
import { asCommand, LIBRARY, servers, toolshape, write } from "./support/cli.ts";
import { inProcess } from "./support/in-process.ts";
import { recorder } from "./support/recorder.ts";

const list = JSON.parse(readFileSync(LIBRARY, "utf8"));

test.each(["chatgpt", "codex", "harmony"])("--target %s writes exactly renderToolsList's text", async (target) => {
  const { code, stdout } = await inProcess(["render", LIBRARY, "--prefix", "mcp__books__", "--target", target]);
  expect({ code, stdout }).toEqual({ code: 0, stdout: renderToolsList(list, "mcp__books__", { target }) });
});

test("the prefix comes from the server's name, or its key in a configuration", async () => {
  expect((await inProcess(["render", ...asCommand(servers.memory)])).stdout).toContain(
    "mcp__memory_server__read_graph(",
  );
  const config = write("mcp.json", { mcpServers: { notes: servers.memory, db: recorder().entry } });
  expect((await inProcess(["render", "--config", config])).stdout).toMatch(
    /mcp__notes__read_graph\(.*mcp__db__read\(/s,
  );
});

test.each([[[]], [["--prefix", "books"]]])("a missing or bad prefix (%j) shows a good one", async (flags) => {
  expect(await inProcess(["render", LIBRARY, ...flags])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/mcp__\w+__/),
  });
});

test("Harmony needs no prefix", async () => {
  expect((await toolshape(["render", LIBRARY, "--target", "harmony"])).stdout).toContain("type find_books = ");
});
