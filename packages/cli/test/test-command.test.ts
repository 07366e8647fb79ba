import { execSync } from "node:child_process";
import { CLI } from "@toolshape/testing/gateway";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { serveRaw } from "@toolshape/testing/raw-mcp-server";
import { describe, expect, onTestFinished, test } from "vitest";
import { asCommand, folder, ownServer, servers, toolshape, write } from "./support/cli.ts";
import { inProcess } from "./support/in-process.ts";

const seeded = (sdk) => asCommand(ownServer("seeded", sdk));
const runBy =
  (command) =>
  async (...args) => {
    const { code, stdout } = await command(["test", "--format", "json", ...args]);
    const report = JSON.parse(stdout);
    return { code, ...report, byName: Object.fromEntries(report.tools.map((tool) => [tool.name, tool])) };
  };

const run = runBy(inProcess);
/** For the tests that wait for a hang or a death, which they do side by side. */
const runApart = runBy(toolshape);

describe.concurrent.each(["1", "2"])("on SDK %s", (sdk) => {
  test("it finds ten bugs, each with a smallest input, and nothing else", async ({ expect }) => {
    const { code, tools, byName, leftOut } = await runApart("--timeout", "2500", ...seeded(sdk));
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

test.concurrent("it checks for itself what an SDK would, and blames a late death on its cause", async () => {
  const { tools } = await runApart(...asCommand(ownServer("bare")));
  expect(tools.flatMap(({ name, issues }) => issues.map((issue) => [name, issue.code, issue.arguments.word]))).toEqual([
    ["total", "invalid_result", ""],
    ["count", "missing_structure", ""],
    ["find", "protocol_error", ""],
    ["garble", "protocol_error", ""],
    ["chatter", "protocol_error", ""],
    ["doom", "crash", ""],
  ]);
});

test.concurrent("a death with no call open is a crash of the call before it, and switches are tried together", async () => {
  const { tools } = await runApart(...asCommand(ownServer("subtle")));
  expect(tools.flatMap(({ name, issues }) => issues.map((issue) => [name, issue.code, issue.arguments]))).toEqual([
    ["forget", "crash", {}],
    ["tags", "crash", { mode: "c", deep: true, fast: true }],
  ]);
  expect(tools[0].issues[0].message).toMatch(/dies just after.*Nobody waits/);
});

test("an API's HTTP 500 is a crash, and its writes are left out", async () => {
  const api = await listenOnLoopback((request, response) =>
    response.writeHead(request.url.endsWith("=0") ? 500 : 204).end(),
  );
  onTestFinished(api.close);
  const operation = { parameters: [{ name: "limit", in: "query", schema: { type: "integer" } }], responses: {} };
  const document = write("api.json", {
    openapi: "3.1.0",
    info: { title: "Users", version: "1" },
    servers: [{ url: api.url }],
    paths: { "/users": { get: operation, delete: operation } },
  });
  const { tools, leftOut } = await run("--openapi", document);
  expect(tools).toMatchObject([{ issues: [{ code: "crash", arguments: { query: { limit: 0 } } }] }]);
  expect(leftOut).toHaveLength(1);
});

test("the same seed gives the same report, and a finding's line reproduces it", async () => {
  const args = ["test", "--seed", "7", "--allow", "grep,top", "--target", "openai-strict", ...seeded("1")];
  const [first, second] = await Promise.all([inProcess(args), inProcess(args)]);
  expect(first).toEqual(second);
  const [crash, accepted] = Array.from(first.stdout.matchAll(/→ toolshape (call .*)/g), ([, words]) =>
    execSync(`"${process.execPath}" "${CLI}" ${words} 2>&1; true`, { cwd: folder, encoding: "utf8" }),
  );
  expect([crash, accepted]).toEqual([expect.stringContaining("Invalid regular expression"), '"11"\n']);
});

test("a bug in unknown words is shown among the refusals, each wording once", async () => {
  const inputSchema = { type: "object", properties: { word: { type: "string" } }, required: ["word"] };
  const tools = [{ name: "find", inputSchema, annotations: { readOnlyHint: true } }];
  const server = await serveRaw("HTTP with JSON", tools, ({ text, reply }) => {
    const { word } = JSON.parse(text).params.arguments;
    const said = word === "" ? "undefined method `upcase' for nil" : `No such word: ${word}`;
    reply(`"result":${JSON.stringify({ content: [{ type: "text", text: said }], isError: word !== "test" })}`);
  });
  onTestFinished(server.close);
  const { stdout } = await inProcess(["test", "--url", server.config.url]);
  expect(/note Valid calls.*\n((?: .*\n)*)/.exec(stdout)[1].trim().split(/\n +/)).toEqual([
    "undefined method `upcase' for nil",
    'from find {"word":""}',
    "No such word:",
    'from find {"word":" "}',
  ]);
});

test("writes are called only by name, and a test of nothing fails", async () => {
  const only = ["--allow", "erase,purge"];
  const [none, some, typo] = await Promise.all([
    run(...only, ...seeded("1")),
    run(...only, "--writes", "purge", ...seeded("1")),
    inProcess(["test", "--writes", "prge", ...seeded("1")]),
  ]);
  expect(none).toMatchObject({ code: 1, tools: [], issues: [{ code: "nothing_tested" }] });
  expect(some).toMatchObject({ code: 0, tools: [{ name: "purge", status: "passed" }], leftOut: [{ tool: "erase" }] });
  expect(typo).toMatchObject({ code: 2, stderr: expect.stringContaining("--writes prge matches no tool") });
});

test("findings can be ignored, kept in a baseline, and annotated for GitHub", async () => {
  const command = (...flags) =>
    inProcess(["test", "--allow", "sum,top", "--baseline", "known.json", ...flags, ...seeded("1")]);
  expect((await command("--ignore", "crash:sum", "--update-baseline")).code).toBe(0);
  // Neither forgets what is known of `top`: the first does not call it, and the second learns nothing.
  const update = (...flags) =>
    inProcess(["test", "--baseline", "known.json", "--update-baseline", ...flags, ...seeded("1")]);
  expect((await update("--allow", "sum", "--ignore", "crash:sum")).code).toBe(0);
  expect((await update("--allow", "purge")).stderr).toContain("the baseline stays as it is");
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
