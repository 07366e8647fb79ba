// biome-ignore-all lint/suspicious/noTemplateCurlyInString: configurations write their variables so
import { writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseMcpConfig } from "../src/index.ts";
import { temporaryFolder } from "./support.ts";

const env = { TOKEN: "hunter2", EMPTY: "", NESTED: "${TOKEN}$&", API_KEY: "sesame" };
const plain = { command: "npx", args: ["-y", "server"] };
const url = "https://example.com/mcp";
const parse = (document, fileName) => parseMcpConfig(JSON.stringify(document), { env, fileName });

describe("JSON", () => {
  it.each([
    { mcpServers: { a: plain } },
    { servers: { a: plain }, inputs: [] },
    { "editor.tabSize": 2, mcp: { servers: { a: plain } } },
    { "mcp.servers": { a: plain } },
    {
      mcpServers: { a: { url }, off: plain },
      projects: {
        [process.cwd()]: { mcpServers: { a: plain }, disabledMcpServers: ["off"] },
        "/other": { mcpServers: { b: plain } },
      },
    },
    { mcpServers: { a: { ...plain, autoApprove: [], env: null }, b: { disabled: true }, c: { enabled: false } } },
  ])("finds the servers in %j", (document) => {
    expect(parse(document)).toEqual({ mcpServers: { a: plain }, diagnostics: [] });
  });

  it("takes a byte order mark, comments, trailing commas and any name", () => {
    const text = '\uFEFF// mine\r\n{ "servers": { /* one */ "__proto__": { "url": "https://example.com/mcp", }, }, }';
    expect(Object.entries(parseMcpConfig(text).mcpServers)).toEqual([["__proto__", { url }]]);
  });

  it.each([
    [
      { command: "x", args: [80, true], env: { PORT: 80, GONE: null } },
      { args: ["80", "true"], env: { PORT: "80" } },
    ],
    [
      { command: "x", args: ["${TOKEN}", "${env:TOKEN}/${EMPTY}", "$TOKEN"] },
      { args: ["hunter2", "hunter2/", "$TOKEN"] },
    ],
    [
      { command: "x", args: ["${UNSET:-a}", "${EMPTY:-b}", "${TOKEN:-c}", "${UNSET:-}"] },
      { args: ["a", "b", "hunter2", ""] },
    ],
    [
      { command: "x", args: ["${UNSET:-${EMPTY:-${TOKEN}}}/a", "${TOKEN:-${UNSET}}", '${UNSET:-{"a":{}}}'] },
      { args: ["hunter2/a", "hunter2", '{"a":{}}'] },
    ],
    [{ command: "x", args: ["${NESTED}", "${input:api-key}"] }, { args: ["${TOKEN}$&", "sesame"] }],
    [{ command: "x", args: ["Key:${OWN}"], env: { OWN: "1" } }, { args: ["Key:${OWN}"] }],
    [
      { command: "~/bin/x", cwd: "${userHome}${/}a" },
      { command: join(homedir(), "bin/x"), cwd: join(homedir(), "a") },
    ],
    [{ command: "npx -y server 'my files'" }, { command: "npx", args: ["-y", "server", "my files"] }],
    [
      { type: "sse", url, headers: { A: "Bearer ${TOKEN}" } },
      { type: "sse", url, headers: { A: "Bearer hunter2" } },
    ],
    [{ serverUrl: url }, { url }],
  ])("reads the entry %j", (entry, expected) => {
    expect(parse({ mcpServers: { a: entry } })).toMatchObject({ mcpServers: { a: expected }, diagnostics: [] });
  });

  it("resolves an editor's workspace folder, envFile and default inputs", () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, ".env"), '\uFEFF# note\rA="from file"\r\nB=overridden\r\n');
    const entry = { command: "x", args: ["${workspaceFolder}"], envFile: ".env", env: { B: "${input:region}" } };
    const document = { servers: { a: entry }, inputs: [{ id: "region", default: "eu" }] };
    expect(parse(document, join(folder, ".vscode/mcp.json")).mcpServers).toEqual({
      a: { command: "x", args: [folder], cwd: folder, env: { A: "from file", B: "eu" } },
    });
  });

  it.each([
    ["hunter2", "its entry must be an object"],
    [{ args: [] }, 'it needs a "command" or a "url"'],
    [{ command: " " }, '"command" is empty'],
    [{ command: "x", args: "hunter2" }, '"args" must be a list of strings'],
    [{ command: "x", env: { A: ["hunter2"] } }, '"env.A" must be a string'],
    [{ command: "x", env: { A: "hunter2\0" } }, '"env.A" holds a NUL character'],
    [{ command: "x", args: ["${A:-${B}}"] }, "the environment variable B is not set"],
    [{ command: "x", env: { A: "${constructor}" } }, "the environment variable constructor is not set"],
    [
      { command: "x", args: ["${input:db-url}"] },
      'VS Code would prompt for its input "db-url"; set the environment variable DB_URL instead',
    ],
    [{ command: "x", envFile: "/no/such/file" }, 'its "envFile" /no/such/file cannot be read (ENOENT)'],
    [{ url: "localhost:80/?key=hunter2" }, '"url" must be an http:// or https:// address'],
    [
      { command: "${config:python.path}" },
      "it uses a setting or a command of the editor, which only the editor can resolve",
    ],
    [{ url, type: "ws" }, '"type" must be "http" or "sse"'],
    [{ url, headers: { A: "hunter2\nB" } }, '"headers" holds a character that HTTP does not allow'],
  ])("leaves out the entry %j, and keeps the others", (bad, problem) => {
    const { mcpServers, diagnostics } = parse({ mcpServers: { bad, good: plain } });
    expect(mcpServers).toEqual({ good: plain });
    const message = `The MCP server "bad" was left out: ${problem}.`;
    expect(diagnostics).toMatchObject([{ severity: "error", path: "mcpServers.bad", message }]);
  });
});

describe("Codex's TOML", () => {
  const text = `
    model = "any"

    [mcp_servers.local]
    command = "server"
    args = ["\${AS_WRITTEN}"]
    env = { A = "1" }
    env_vars = ["TOKEN", "UNSET", { name = "API_KEY" }]
    startup_timeout_sec = 1.5
    tool_timeout_sec = "90"
    enabled_tools = ["read", "write"]
    disabled_tools = ["write"]

    [mcp_servers."my remote"]
    url = "${url}"
    bearer_token_env_var = "TOKEN"
    http_headers = { X-Region = "eu" }
    env_http_headers = { X-Key = "API_KEY", X-Absent = "UNSET" }
    startup_timeout_ms = 200

    [mcp_servers.off]
    enabled = false`;

  it.each(["config.toml", undefined])("reads its own keys from a file named %s", (fileName) => {
    const local = { command: "server", args: ["${AS_WRITTEN}"], env: { A: "1", TOKEN: "hunter2", API_KEY: "sesame" } };
    const limits = {
      startupTimeout: 1500,
      callTimeout: 90_000,
      enabledTools: ["read", "write"],
      disabledTools: ["write"],
    };
    const headers = { "X-Region": "eu", "X-Key": "sesame", Authorization: "Bearer hunter2" };
    expect(parseMcpConfig(text, { env, fileName })).toEqual({
      mcpServers: { local: { ...local, ...limits }, "my remote": { url, headers, startupTimeout: 200 } },
      diagnostics: [],
    });
  });

  it.each([
    ['env_vars = "TOKEN"', '"env_vars" must be a list of names of variables'],
    ["env_vars = [1]", '"env_vars[0]" must be the name of a variable'],
    ['env_http_headers = ["TOKEN"]', '"env_http_headers" must be a table of names of variables'],
  ])("leaves out a server with %s", (line, problem) => {
    const { diagnostics } = parseMcpConfig(`[mcp_servers.a]\ncommand = "x"\n${line}`, { env });
    expect(diagnostics).toMatchObject([{ message: `The MCP server "a" was left out: ${problem}.` }]);
  });

  it.each([
    ["UNSET", "variable UNSET is not set"],
    ["sk-pasted-token", 'variable named by "bearer_token_env_var" is not set'],
  ])("leaves out a server whose token is to be in %s", (name, problem) => {
    const { diagnostics } = parseMcpConfig(`[mcp_servers.a]\nurl = "${url}"\nbearer_token_env_var = "${name}"`, {
      env,
    });
    expect(diagnostics).toMatchObject([{ code: "unset_variable", message: expect.stringContaining(problem) }]);
  });
});

it.each([
  [
    "mcp.json",
    '{\r\n  "a": "hunter2"\r\n  "b": 1 }',
    /^mcp.json is not valid JSON: comma expected at line 3, column 3\.$/,
  ],
  ["c.toml", "[mcp_servers.a]\nkey = hunter2", /^c.toml is not valid TOML: [a-z ]+ at line 2, column 7\.$/],
  [undefined, "", "The configuration lists no MCP servers"],
  ["mcp.json", '{ "mcpServers": {} }', 'mcp.json lists no MCP servers: expected an object of them under "mcpServers"'],
  ["mcp.json", '{ "servers": [{ "url": "x" }] }', "lists no MCP servers"],
  ["c.toml", 'model = "any"', "expected a [mcp_servers.NAME] table"],
])("refuses %s holding %j", (fileName, text, message) => {
  expect(() => parseMcpConfig(text, { fileName })).toThrow(message);
});
