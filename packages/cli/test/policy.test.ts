import { randomUUID } from "node:crypto";
import { createToolServer } from "@toolshape/mcp/v2";
import { serveHttpV2 } from "@toolshape/testing/mcp-http";
import { CASES, office, RULES } from "@toolshape/testing/office";
import { describe, expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { write } from "./support/cli.ts";
import { connect, eventually } from "./support/gateway.ts";
import { inProcess } from "./support/in-process.ts";
import { recorder } from "./support/recorder.ts";

/** Real servers for these tools, with a store and a policy file of their own. */
async function serve(spellings, policy) {
  const { tools, received } = office();
  const entries = spellings.map(async (spelling) => {
    const [name] = spelling.split(".");
    const own = tools.flatMap(({ namespace, ...tool }) => (namespace === name ? tool : []));
    const { url, close } = await serveHttpV2(() => createToolServer(own, { name }));
    onTestFinished(close);
    return [name, { url }];
  });
  const id = randomUUID();
  const config = write(`${id}.json`, { mcpServers: Object.fromEntries(await Promise.all(entries)) });
  const file = write(`${id}.yaml`, policy);
  return { flags: ["--config", config, "--store", `${id}.db`, "--policy", file], file, received };
}

// A command has no token, so `callers` never holds for it.
describe.each(CASES.filter(({ claims }) => !claims))("$title", ({ first, tool, args, refusal }) => {
  test("holds for call and for run", async () => {
    const used = [tool, first ?? []].flat();
    const rules = RULES.map((rule) =>
      tool.startsWith(rule.tools.split(".")[0]) ? rule : { tools: "*none", action: "ask" },
    );
    const { flags, received } = await serve(used, stringify({ rules }));
    if (first) await inProcess(["call", first, ...flags]);
    const json = JSON.stringify(args);
    const results = await Promise.all([
      inProcess(["call", tool, json, ...flags]),
      inProcess(["run", "-", ...flags], { stdin: `await ${tool}(${json})` }),
    ]);
    for (const result of results) expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(refusal) });
    expect(received).toEqual(first ? [first] : []);
  });
});

test("a slip stops the start, with its line and the nearest name", async () => {
  const lines = ["rules:", "  - tools: shop.refnud", "    action: deny", "  - tools: shop.refund", "    action: ask"];
  const { flags, file } = await serve(["shop"], [...lines, "    when:", "      required: [amont]"].join("\r\n"));
  const { code, stderr } = await inProcess(["serve", ...flags]);
  expect(code).toBe(2);
  expect(stderr).toContain(`${file}:2: rules[0].tools: shop.refnud matches no tool. Did you mean shop.refund?`);
  expect(stderr).toContain(`${file}:7: rules[1].when.required[0]: the tool has no field amont. Did you mean amount?`);
});

test("JSON that gives a key twice is refused", async () => {
  const { flags, file } = await serve(
    ["shop"],
    '{\n"rules": [{ "tools": "shop.*", "action": "deny" }],\n"rules": []\n}',
  );
  expect((await inProcess(["call", "shop.note", ...flags])).stderr).toContain(`${file}:3: "rules" is given twice.`);
});

test("a gateway follows the file, and keeps its rules past a bad edit", async () => {
  const { flags, file, received } = await serve(["mail"], "rules: []");
  const { execute, search, output } = await connect([...flags, "--no-type-check"]);
  const send = () => execute('await mail.send({ to: "x@example.org" })');
  expect((await send()).success).toBe(true);
  write(file, stringify({ rules: [RULES[1]] }));
  await eventually(async () => expect(await search("send")).toContain("Rule 1 forbids"));
  write(file, "rules: [{ tools: mail.sned, action: allow }]");
  await eventually(() => expect(output.stderr).toContain("The rules stay as they were."));
  expect((await send()).error).toContain("rule 1 forbids");
  expect(received).toEqual(["mail.send"]);
});

test("a server that comes late is denied if --deny misspells its tool", async () => {
  const late = recorder();
  // It starts only once its script is there.
  const entry = { ...late.entry, args: ["--import", "./late.mjs", ...late.entry.args] };
  const config = write("late.json", { mcpServers: { db: recorder().entry, late: entry } });
  const { execute, output } = await connect(["--config", config, "--deny", "late.wipe", "--no-type-check"]);
  write("late.mjs", "");
  const { error } = await execute("await late.delete_all({})");
  // With --no-type-check the script itself meets the gap.
  expect(error).toMatch(/^(runtime_error|unknown_tool)/);
  expect([late.received(), (await execute("await db.read({})")).success]).toEqual(["", true]);
  await eventually(() => expect(output.stderr).toContain("Until it is mended, nobody can call late.*."));
  expect(output.stderr).toContain("--deny late.wipe matches no tool of the servers that are up.\n");
});

test("renaming a server in the followed file lifts no guard", async () => {
  const { entry, received } = recorder();
  const config = write("renamed.json", { mcpServers: { db: entry } });
  const { execute, search, output } = await connect(["--config", config, "--deny", "db.delete-all", "--no-type-check"]);
  write(config, { mcpServers: { data: entry } });
  await eventually(async () => {
    await search("delete");
    expect(output.stderr).toMatch(/db\.delete-all no longer matches a tool.*\n.*nobody can call .*data\.delete-all/);
  });
  expect([(await execute("await data.delete_all({})")).success, received()]).toEqual([false, ""]);
});

test("forget needs a terminal, which a model's shell lacks", async () => {
  const { code, stderr } = await inProcess(["forget", "--store", "memory"], { stdin: "y\n" });
  expect([code, stderr]).toEqual([2, expect.stringContaining("needs a terminal")]);
});

test("without sign-in, a rule with approvers denies", async () => {
  const { flags, received } = await serve(["shop"], stringify({ rules: [RULES[0]] }));
  const { execute, output } = await connect([...flags, "--no-type-check"]);
  const { error } = await execute("await shop.refund({ amount: 100 }); await shop.refund({ amount: 101 })");
  expect(error).toContain("rule 1 forbids");
  expect(output.stderr).toContain("without --issuer nobody can be one");
  expect(received).toEqual(["shop.refund"]);
});
