import { describe, expect, test } from "vitest";
import { asCommand, servers, toolshape, write } from "./support/cli.ts";
import { inProcess } from "./support/in-process.ts";
import { recorder } from "./support/recorder.ts";

const names = ({ stdout }) => JSON.parse(stdout).tools.map(({ name }) => name);

describe("list", () => {
  test("prints the entries as they were sent, and its output is a source", async () => {
    const { command } = recorder();
    const { stdout } = await inProcess(["list", ...command]);
    expect(JSON.parse(stdout).tools[0]).toEqual({
      name: "read",
      inputSchema: { type: "object", properties: { id: { type: "integer" } } },
      annotations: { readOnlyHint: true },
      vendorField: 1,
    });
    expect((await inProcess(["list", "-"], { stdin: stdout })).stdout).toBe(stdout);
  });

  test("names each tool's server where there are several, and follows guards and entries", async () => {
    const mcpServers = { a: recorder({ includeTools: ["read", "env"] }).entry, b: recorder().entry };
    const { stdout } = await inProcess([
      "list",
      "--config",
      write("two.json", { mcpServers }),
      "--allow",
      "a.*,b.READ",
    ]);
    expect(JSON.parse(stdout).tools.map(({ namespace, name }) => `${namespace}.${name}`)).toEqual([
      "a.read",
      "a.env",
      "b.read",
    ]);
    expect(names(await inProcess(["list", ...recorder({ includeTools: ["env"] }).config]))).toEqual(["env"]);
  });

  test.each([
    ["a.json", '[{"name":"a","inputSchema":{"const":1234567890123456789,"default":1}}]'],
    ["a.jsonc", '[{"name":"a","inputSchema":{"const":1234567890123456789,"default":1,},},]'],
    ["a.yaml", "- name: a\n  inputSchema: { const: 1234567890123456789, default: 1 }"],
  ])("keeps the digits in %s", async (name, text) => {
    const { stdout } = await inProcess(["list", write(name, text)]);
    expect(stdout.replace(/\s/g, "")).toContain('{"const":1234567890123456789,"default":1}');
  });
});

describe("call", () => {
  test("keeps digits both ways, and prints what came beside the result", async () => {
    const { config, received } = recorder();
    expect(await inProcess(["call", "my_db.read", '{"id": 9007199254740993}', ...config])).toEqual({
      code: 0,
      stdout: '{\n  "id": 1234567890123456789\n}\n',
      stderr: "note: my-db.read: only 2 of 900 rows\n",
    });
    expect(received()).toContain('"id":9007199254740993');
  });

  test("starts only the server that it names, and reads arguments from stdin", async () => {
    const config = write("some.json", {
      mcpServers: { all: servers.everything, gone: { command: "no-such-program" } },
    });
    const called = await inProcess(["call", "all.echo", "-", "--config", config], { stdin: '{"message":"hi"}' });
    expect(called).toEqual({ code: 0, stdout: '"Echo: hi"\n', stderr: "" });
  });

  test("reads resources", async () => {
    const { stdout } = await inProcess(["call", "list_resources", ...asCommand(servers.everything)]);
    expect(JSON.parse(stdout).resources.length).toBeGreaterThan(0);
  });

  test.each([
    [["fail"], /^error: fail failed: no.*\[failed\]\nIts data: \{"retry":false\}\n$/s],
    [["crash"], /^error: crash was sent, and may have taken effect: .*\[unknown\]\n$/s],
    [
      ["hang", "--timeout", "500"],
      /^error: hang was sent, and may have taken effect: No answer came within 500 ms\. \[unknown\]/,
    ],
  ])("%j says what became of the call", async (words, message) => {
    const { command, received } = recorder();
    expect(await inProcess(["call", ...words, ...command])).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
    expect(received().trim().split("\n")).toHaveLength(1);
  });

  test.each([
    [["read", '{"id": "seven"}'], 1, "read was not sent"],
    [["read", "{id: 1}"], 2, "arguments:1:2: not valid JSON"],
    [["read", "args.json"], 2, "must be a JSON object"],
    [["raed"], 2, "There is no tool raed. Did you mean read?"],
  ])("%j sends nothing", async (words, code, message) => {
    const { command, received } = recorder();
    expect(await inProcess(["call", ...words, ...command])).toEqual({
      code,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
    expect(received()).toBe("");
  });
});

describe.each([
  ["--deny", {}, ["--deny", "*DELETE*"]],
  ["--allow", {}, ["--allow", "read"]],
  ["--read-only", {}, ["--read-only"]],
  ["an entry's excludeTools", { excludeTools: ["delete-all"] }, []],
  ["an entry's excludeTools and --deny", { excludeTools: ["delete-all"] }, ["--deny", "delete-all"]],
])("%s", (_, keys, flags) => {
  test("holds on run, call and types", async () => {
    const { config, received } = recorder(keys);
    const [run, call, types] = await Promise.all([
      inProcess(["run", "-", ...config, ...flags], { stdin: "await my_db.delete_all({})" }),
      inProcess(["call", "my-db.delete-all", ...config, ...flags]),
      inProcess(["types", ...config, ...flags]),
    ]);
    expect([run.code, call.code, types.code]).toEqual([1, 2, 0]);
    expect(types.stdout).toContain("function read(");
    expect(types.stdout).not.toContain("delete_all");
    expect(received()).toBe("");
  });
});

test("a denied name that matches nothing is a usage error", async () => {
  const { entry, command, received } = recorder();
  const { code, stderr } = await inProcess(["call", "delete-all", "--deny", "delete-al", ...command]);
  expect({ code, stderr }).toEqual({
    code: 2,
    stderr: "error: --deny delete-al matches no tool. Did you mean delete-all?\n",
  });
  const config = write("half.json", { mcpServers: { db: entry, gone: { command: "no-such-program" } } });
  expect(await inProcess(["call", "db.delete-all", "--deny", "db.delete-al", "--config", config])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("error: --deny db.delete-al matches no tool"),
  });
  expect(received()).toBe("");
});

test("a call that Codex would ask about is not sent without a terminal", async () => {
  const { entry, received } = recorder();
  const lines = [
    `command = ${JSON.stringify(entry.command)}`,
    `args = ${JSON.stringify(entry.args)}`,
    'default_tools_approval_mode = "writes"',
  ];
  const config = ["--config", write("config.toml", `[mcp_servers.db]\n${lines.join("\n")}`)];
  for (const ran of await Promise.all([
    inProcess(["call", "db.delete-all", ...config]),
    inProcess(["run", "-", ...config], { stdin: "await db.delete_all({})" }),
  ])) {
    expect(ran).toMatchObject({ code: 1, stderr: expect.stringContaining("needs approval") });
  }
  expect(received()).toBe("");
});

test.each(["command", "config"])(
  "neither the token nor the key reaches the server of a %s, and a proxy does",
  async (source) => {
    const env = {
      TOOLSHAPE_TOKEN: "gateway-token",
      TOOLSHAPE_CLIENT_SECRET: "client-secret",
      TOOLSHAPE_STORE_KEY: "a1".repeat(32),
      HTTPS_PROXY: "http://127.0.0.1:1",
    };
    const { stdout } = await toolshape(["call", "env", ...recorder()[source]], { env });
    expect(JSON.parse(stdout).HTTPS_PROXY).toBe(env.HTTPS_PROXY);
    expect(stdout).not.toMatch(/gateway-token|TOOLSHAPE_(TOKEN|STORE_KEY|CLIENT_SECRET)/);
  },
);
