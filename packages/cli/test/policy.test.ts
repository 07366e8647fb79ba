import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CASES, RULES } from "@toolshape/testing/office";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { folder, toolshape, write } from "./support/cli.ts";
import { connect, eventually } from "./support/gateway.ts";

const SERVER = join(import.meta.dirname, "support/office-server.ts");

/** Real servers for these tools, with a store and a policy file of their own. */
function office(spellings, policy = stringify({ rules: RULES })) {
  const name = randomUUID();
  const log = join(folder, write(`${name}.log`, ""));
  const servers = spellings.map((spelling) => spelling.split(".")[0]);
  const entries = servers.map((server) => [server, { command: process.execPath, args: [SERVER, server, log] }]);
  const config = write(`${name}.json`, { mcpServers: Object.fromEntries(entries) });
  const file = write(`${name}.yaml`, policy);
  const flags = ["--config", config, "--store", `${name}.db`, "--policy", file];
  return { flags, file, received: () => readFileSync(log, "utf8").split("\n").filter(Boolean) };
}

// A command has no token, so `callers` never holds for it.
describe.each(CASES.filter(({ claims }) => !claims))("$title", ({ first, tool, args, refusal }) => {
  test("holds for call and for run", async () => {
    const used = [tool, first ?? []].flat();
    const rules = RULES.map((rule) =>
      tool.startsWith(rule.tools.split(".")[0]) ? rule : { tools: "*none", action: "ask" },
    );
    const { flags, received } = office(used, stringify({ rules }));
    if (first) await toolshape(["call", first, ...flags]);
    const json = JSON.stringify(args);
    const results = await Promise.all([
      toolshape(["call", tool, json, ...flags]),
      toolshape(["run", "-", ...flags], { stdin: `await ${tool}(${json})` }),
    ]);
    for (const result of results) expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(refusal) });
    expect(received()).toEqual(first ? [first] : []);
  });
});

test("a slip stops the start, with its line and the nearest name", async () => {
  const lines = ["rules:", "  - tools: shop.refnud", "    action: deny", "  - tools: shop.refund", "    action: ask"];
  const { flags, file } = office(["shop"], [...lines, "    when:", "      required: [amont]"].join("\r\n"));
  const { code, stderr } = await toolshape(["serve", ...flags]);
  expect(code).toBe(2);
  expect(stderr).toContain(`${file}:2: rules[0].tools: shop.refnud matches no tool. Did you mean shop.refund?`);
  expect(stderr).toContain(`${file}:7: rules[1].when.required[0]: the tool has no field amont. Did you mean amount?`);
});

test("JSON that gives a key twice is refused", async () => {
  const { flags, file } = office(["shop"], '{\n"rules": [{ "tools": "shop.*", "action": "deny" }],\n"rules": []\n}');
  expect((await toolshape(["call", "shop.note", ...flags])).stderr).toContain(`${file}:3: "rules" is given twice.`);
});

test("a gateway follows the file, and keeps its rules past a bad edit", async () => {
  const { flags, file, received } = office(["mail"], "rules: []");
  const { execute, search, output } = await connect([...flags, "--no-type-check"]);
  const send = () => execute('await mail.send({ to: "x@example.org" })');
  expect((await send()).success).toBe(true);
  write(file, stringify({ rules: [RULES[1]] }));
  await eventually(async () => expect(await search("send")).toContain("Rule 1 forbids"));
  write(file, "rules: [{ tools: mail.sned, action: allow }]");
  await eventually(() => expect(output.stderr).toContain("The rules stay as they were."));
  expect((await send()).error).toContain("rule 1 forbids");
  expect(received()).toEqual(["mail.send"]);
});

test("forget needs a terminal, which a model's shell lacks", async () => {
  const { code, stderr } = await toolshape(["forget", "--store", "memory"], { stdin: "y\n" });
  expect([code, stderr]).toEqual([2, expect.stringContaining("needs a terminal")]);
});
