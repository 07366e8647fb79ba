import { execSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { CLI } from "@toolshape/testing/gateway";
import { describe, expect, onTestFinished, test } from "vitest";
import { asCommand, folder, servers, toolshape, write } from "./support/cli.ts";

const seeded = (sdk) => ["--", process.execPath, join(import.meta.dirname, "support/seeded-server.ts"), sdk];
const run = async (...args) => {
  const { code, stdout } = await toolshape(["test", "--format", "json", ...args]);
  const report = JSON.parse(stdout);
  return { code, ...report, byName: Object.fromEntries(report.tools.map((tool) => [tool.name, tool])) };
};

describe.concurrent.each(["1", "2"])("on SDK %s", (sdk) => {
  test("it finds ten bugs, each with a smallest input, and nothing else", async ({ expect }) => {
    const { code, tools, byName, leftOut } = await run("--timeout", "2500", ...seeded(sdk));
    const found = tools.flatMap(({ name, issues }) => issues.map((issue) => [name, issue.code, issue.arguments]));
    expect(found).toEqual([
      ["initial", "crash", { name: "" }],
      ["sum", "crash", { values: [] }],
      ["grep", "crash", { query: "(" }],
      ["greet", "crash", { user: { nickname: null } }],
      ["page", "hang", { size: 0 }],
      ["export", "crash", { format: "xml" }],
      ["get_order", "invalid_result", { id: "ord_91bc" }],
      ["stock", "missing_structure", { verbose: true }],
      ["note", "protocol_error", {}],
      ["top", "accepted_invalid", { limit: 11 }],
      ["locked", "untested", undefined],
    ]);
    expect([code, byName.code.status, byName.locked.status]).toEqual([1, "passed", "untested"]);
    expect(leftOut.map(({ tool }) => tool)).toEqual(["erase", "purge"]);
    expect(byName.list_orders.proposedOutputSchema).toMatchObject({ required: ["orders"] });
  }, 90_000);
});

test("it checks for itself what an SDK would, and blames a late death on its cause", async () => {
  const { tools } = await run("--", process.execPath, join(import.meta.dirname, "support/bare-server.ts"));
  expect(tools.flatMap(({ name, issues }) => issues.map((issue) => [name, issue.code, issue.arguments.word]))).toEqual([
    ["total", "invalid_result", ""],
    ["count", "missing_structure", ""],
    ["find", "protocol_error", ""],
    ["garble", "protocol_error", ""],
    ["chatter", "protocol_error", ""],
    ["doom", "crash", ""],
  ]);
});

test("a death with no call open is a crash of the call before it, and switches are tried together", async () => {
  const { tools } = await run("--", process.execPath, join(import.meta.dirname, "support/subtle-server.ts"));
  expect(tools.flatMap(({ name, issues }) => issues.map((issue) => [name, issue.code, issue.arguments]))).toEqual([
    ["forget", "crash", {}],
    ["tags", "crash", { mode: "c", deep: true, fast: true }],
  ]);
  expect(tools[0].issues[0].message).toMatch(/dies just after.*Nobody waits/);
});

test("an API's HTTP 500 is a crash, and its writes are left out", async () => {
  const api = createServer((request, response) => response.writeHead(request.url.endsWith("=0") ? 500 : 204).end());
  await once(api.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => api.close());
  const operation = { parameters: [{ name: "limit", in: "query", schema: { type: "integer" } }], responses: {} };
  const document = write("api.json", {
    openapi: "3.1.0",
    info: { title: "Users", version: "1" },
    servers: [{ url: `http://127.0.0.1:${api.address().port}` }],
    paths: { "/users": { get: operation, delete: operation } },
  });
  const { tools, leftOut } = await run("--openapi", document);
  expect(tools).toMatchObject([{ issues: [{ code: "crash", arguments: { query: { limit: 0 } } }] }]);
  expect(leftOut).toHaveLength(1);
});

test("the same seed gives the same report, and a finding's line reproduces it", async () => {
  const args = ["test", "--seed", "7", "--allow", "grep,top", "--target", "openai-strict", ...seeded("1")];
  const [first, second] = await Promise.all([toolshape(args), toolshape(args)]);
  expect(first).toEqual(second);
  const [crash, accepted] = Array.from(first.stdout.matchAll(/→ toolshape (call .*)/g), ([, words]) =>
    execSync(`"${process.execPath}" "${CLI}" ${words} 2>&1; true`, { cwd: folder, encoding: "utf8" }),
  );
  expect([crash, accepted]).toEqual([expect.stringContaining("Invalid regular expression"), '"11"\n']);
});

test("writes are called only by name, and a test of nothing fails", async () => {
  const only = ["--allow", "erase,purge"];
  const [none, some, typo] = await Promise.all([
    run(...only, ...seeded("1")),
    run(...only, "--writes", "purge", ...seeded("1")),
    toolshape(["test", "--writes", "prge", ...seeded("1")]),
  ]);
  expect(none).toMatchObject({ code: 1, tools: [], issues: [{ code: "nothing_tested" }] });
  expect(some).toMatchObject({ code: 0, tools: [{ name: "purge", status: "passed" }], leftOut: [{ tool: "erase" }] });
  expect(typo).toMatchObject({ code: 2, stderr: expect.stringContaining("--writes prge matches no tool") });
});

test("findings can be ignored, kept in a baseline, and annotated for GitHub", async () => {
  const command = (...flags) =>
    toolshape(["test", "--allow", "sum,top", "--baseline", "known.json", ...flags, ...seeded("1")]);
  expect((await command("--ignore", "crash:sum", "--update-baseline")).code).toBe(0);
  expect(await command("--format", "github")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^::error title=crash \(server\)::sum: .* toolshape call sum .*\n$/),
  });
});

test("a real server's files are found through its own answers", async () => {
  write("notes.txt", "Hello.");
  const { code, byName } = await run("--allow", "list_*,read_text_file", ...asCommand(servers.fs));
  expect([code, byName.read_text_file.status]).toEqual([0, "passed"]);
});
