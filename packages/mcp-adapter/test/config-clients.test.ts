// biome-ignore-all lint/suspicious/noTemplateCurlyInString: configurations write their variables so
import { homedir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseMcpConfig } from "../src/index.ts";
import { folderWith } from "./support.ts";

const env = { KEY: "k1", TOOLSHAPE_TOKEN: "gateway-token" };
const url = "https://notes.test/mcp";
const back = "http://localhost:7777/oauth/callback";
const parse = (fileName, document) => parseMcpConfig(JSON.stringify(document), { env, fileName });
const clean = (a) => ({ mcpServers: { a }, diagnostics: [] });

it.each([
  [
    "Gemini CLI, remote",
    "/project/.gemini/settings.json",
    { mcpServers: { a: { httpUrl: url, headers: { A: "Bearer $KEY", B: "pa$sword" }, timeout: 2000, trust: true } } },
    { url, headers: { A: "Bearer k1", B: "pa$sword" }, startupTimeout: 2000, callTimeout: 2000 },
  ],
  [
    "Gemini CLI, local",
    "/project/.gemini/settings.json",
    {
      mcpServers: {
        a: { command: "x", args: ["$KEY", "${KEY}", "~/a"], cwd: "./server", includeTools: ["read(path)"] },
      },
    },
    { command: "x", args: ["k1", "k1", join(homedir(), "a")], cwd: "/project/server", enabledTools: ["read"] },
  ],
  [
    "Gemini CLI, with a registered client",
    "/project/.gemini/settings.json",
    { mcpServers: { a: { url, oauth: { enabled: true, redirectUri: back, audiences: ["$KEY", "b"] } } } },
    { url, oauth: { redirectUri: back, authorizationParams: { audience: "k1 b" } } },
  ],
  [
    "VS Code, with a named folder",
    "/api/.vscode/mcp.json",
    { servers: { a: { command: "x", args: ["${workspaceFolder:api}/db"] } } },
    { command: "x", args: ["/api/db"], cwd: "/api" },
  ],
  [
    "mcporter, remote",
    "/project/config/mcporter.json",
    { mcpServers: { a: { baseUrl: url, bearerTokenEnv: "KEY", headers: { A: "$env:KEY" }, lifecycle: "keep-alive" } } },
    { url, headers: { A: "k1", Authorization: "Bearer k1" } },
  ],
  [
    "mcporter under another name, in snake case",
    "servers.json",
    { mcpServers: { a: { base_url: url, auth: "oauth", oauth_redirect_url: back, oauthClientSecretEnv: "KEY" } } },
    { url, oauth: { redirectUri: back, clientSecret: "k1" } },
  ],
  [
    "mcporter, local",
    "/project/config/mcporter.json",
    { mcpServers: { a: { command: ["x", "--flag"], env: { MY_KEY: "$env:KEY" } } } },
    { command: "x", args: ["--flag"], env: { MY_KEY: "k1" }, cwd: "/project/config" },
  ],
  [
    "Claude Code, with a helper",
    "/project/.mcp.json",
    { mcpServers: { a: { url, headersHelper: "./sign.sh ${KEY}", oauth: { callbackPort: 8080 } } } },
    { url, headersHelper: { command: "./sign.sh ${KEY}", cwd: "/project" }, oauth: { callbackPort: 8080 } },
  ],
  [
    "a Gemini extension",
    "/ext/gemini-extension.json",
    { mcpServers: { a: { command: "x", args: ["${extensionPath}${/}a.js"] } } },
    { command: "x", args: ["/ext/a.js"] },
  ],
  [
    "opencode, local",
    "/project/opencode.json",
    {
      mcp: {
        a: { type: "local", command: ["x", "${AS_IS}"], environment: { A: "{env:KEY}" }, timeout: 2000, enabled: true },
      },
    },
    {
      type: "stdio",
      command: "x",
      args: ["${AS_IS}"],
      env: { A: "k1" },
      cwd: "/project",
      startupTimeout: 2000,
      callTimeout: 2000,
    },
  ],
  [
    "opencode, remote",
    "any.json",
    {
      mcp: { a: { type: "remote", url, oauth: { clientId: "{env:KEY}", scope: "read write" } }, b: { enabled: false } },
    },
    { url, oauth: { clientId: "k1", scopes: ["read", "write"] } },
  ],
  [
    "opencode 2",
    "opencode.jsonc",
    { mcp: { timeout: 7000, servers: { a: { type: "remote", url, oauth: false } } } },
    { url, startupTimeout: 7000, callTimeout: 7000 },
  ],
  [
    "Zed",
    "/project/.zed/settings.json",
    { context_servers: { a: { source: "custom", command: "x", args: ["${AS_IS}"], env: null, timeout: 90 } } },
    { command: "x", args: ["${AS_IS}"], cwd: "/project", callTimeout: 90_000 },
  ],
  [
    "an earlier Zed",
    "settings.json",
    { context_servers: { a: { command: { path: "~/x", args: ["1"], env: { A: "b" } }, settings: {} } } },
    { command: join(homedir(), "x"), args: ["1"], env: { A: "b" } },
  ],
  [
    "Zed, remote",
    "settings.json",
    { context_server_timeout: 5, context_servers: { a: { url, oauth: { client_id: "c" } } } },
    { url, callTimeout: 5000, oauth: { clientId: "c" } },
  ],
  [
    "Copilot, local",
    ".copilot/mcp-config.json",
    { mcpServers: { a: { type: "local", command: "x", env: { A: "$KEY" }, tools: ["*"], timeout: 2000 } } },
    { type: "stdio", command: "x", env: { A: "k1" }, callTimeout: 2000 },
  ],
  [
    "Copilot, remote",
    "mcp.json",
    { mcpServers: { a: { type: "http", url, tools: ["read"], oauthClientId: "c", oauthScopes: ["s"] } } },
    { type: "http", url, enabledTools: ["read"], oauth: { clientId: "c", scopes: ["s"] } },
  ],
  [
    "Cline",
    "cline_mcp_settings.json",
    { mcpServers: { a: { url, transportType: "sse", timeout: 1800, autoApprove: ["read"], disabled: false } } },
    { type: "sse", url, callTimeout: 1_800_000 },
  ],
  [
    "Cline, nested",
    "cline_mcp_settings.json",
    { mcpServers: { a: { transport: { type: "stdio", command: "x", env: { A: "${env:KEY}" } } } } },
    { type: "stdio", command: "x", env: { A: "k1" } },
  ],
  [
    "Windsurf",
    "mcp_config.json",
    { mcpServers: { a: { serverUrl: url, headers: { A: "${env:KEY}" }, disabledTools: ["wipe"] } } },
    { url, headers: { A: "k1" }, disabledTools: ["wipe"] },
  ],
  [
    "Cursor's OAuth",
    "mcp.json",
    { mcpServers: { a: { url, auth: { CLIENT_ID: "c", CLIENT_SECRET: "${env:KEY}" } } } },
    { url, oauth: { clientId: "c", clientSecret: "k1" } },
  ],
  [
    "a timeout that can only be seconds",
    "mcp.json",
    { mcpServers: { a: { url, timeout: 60 } } },
    { url, callTimeout: 60_000 },
  ],
  [
    "numbers in quotes",
    "mcp.json",
    { mcpServers: { a: { url, timeout: "60", concurrency: "4" } } },
    { url, callTimeout: 60_000, concurrency: 4 },
  ],
  ["one that can only be milliseconds", ".mcp.json", { a: { url, timeout: 60_000 } }, { url, callTimeout: 60_000 }],
])("reads %s", (_, fileName, document, expected) => {
  expect(parse(fileName, document)).toEqual(clean(expected));
});

it("reads the files that variables and envFile name, also in UTF-16", () => {
  const folder = folderWith({ key: "k2\n", ".env": Buffer.from("\uFEFFA=é\r\n", "utf16le") });
  const headersOf = (name, document) => parse(join(folder, name), document).mcpServers.a.headers;
  expect(headersOf("opencode.json", { mcp: { a: { type: "remote", url, headers: { A: "{file:./key}" } } } })).toEqual({
    A: "k2",
  });
  expect(headersOf("mcp_config.json", { mcpServers: { a: { url, headers: { A: "${file:key}" } } } })).toEqual({
    A: "k2",
  });
  expect(parse("mcp.json", { servers: { a: { command: "x", envFile: join(folder, ".env") } } })).toEqual(
    clean({ command: "x", env: { A: "é" } }),
  );
});

describe("a Claude plugin", () => {
  const entry = { command: "${CLAUDE_PLUGIN_ROOT}/server", args: ["${user_config.port}"] };
  const manifest = {
    name: "notes",
    userConfig: { port: { default: 80 } },
    mcpServers: ["./more.json", { c: { url } }],
  };
  const files = {
    ".claude-plugin/plugin.json": manifest,
    ".mcp.json": { a: entry },
    "more.json": { mcpServers: { b: { url } } },
  };

  it("is read from its .mcp.json", () => {
    const root = folderWith(files);
    const variables = { CLAUDE_PLUGIN_ROOT: root, CLAUDE_PLUGIN_DATA: join(homedir(), ".claude/plugins/data/notes") };
    expect(parse(join(root, ".mcp.json"), { a: entry })).toEqual(
      clean({ command: join(root, "server"), args: ["80"], env: variables }),
    );
  });

  it("is read from its manifest, with the files that it names", () => {
    const root = folderWith(files);
    const { mcpServers } = parse(join(root, ".claude-plugin/plugin.json"), manifest);
    expect(mcpServers).toMatchObject({ a: { command: join(root, "server") }, b: { url }, c: { url } });
  });
});

it("finds an API's document beside a TOML file too", () => {
  const { apis } = parseMcpConfig('[mcp_servers.api]\nopenapi = "api.yaml"', { fileName: "/project/config.toml" });
  expect(apis.api.openapi).toBe("/project/api.yaml");
});

it("gives APIs apart, with their documents relative to the file", () => {
  const api = { openapi: "api.yaml", baseUrl: url, headers: { A: "${KEY}" }, toolNames: "operationId" };
  expect(parse("/project/mcp.json", { mcpServers: { api } })).toEqual({
    mcpServers: {},
    apis: { api: { ...api, openapi: "/project/api.yaml", headers: { A: "k1" } } },
    diagnostics: [],
  });
});

it.each([
  ["mcp.json", '{ "servers": { "a": { "command": "x", "args": [1234567890123456789] } } }'],
  ["config.toml", '[mcp_servers.a]\ncommand = "x"\nargs = [1234567890123456789]'],
])("keeps the digits of an unquoted id in %s", (fileName, text) => {
  expect(parseMcpConfig(text, { fileName }).mcpServers.a.args).toEqual(["1234567890123456789"]);
});

it.each([
  ["mcp.json", { mcpServers: { a: { url, verifySsl: false } } }, "ignored_key", '"verifySsl"'],
  ["mcp.json", { mcpServers: { a: { url, headers: { A: "${secrets.KEY}" } } } }, "unset_variable", '"secrets"'],
  ["mcp.json", { mcpServers: { a: { url, env: { A: "b" } } } }, "ignored_key", '"env"'],
  ["mcp.json", { mcpServers: { a: { url, oauth: { tokenUrl: url } } } }, "ignored_key", '"oauth.tokenUrl"'],
  ["mcp.json", { mcpServers: { a: { url, timeout: 1800 } } }, "ignored_key", '"timeout"'],
  [".gemini/settings.json", { mcpServers: { a: { url, headers: { A: "$GONE" } } } }, "unset_variable", "GONE"],
  ["opencode.json", { mcp: { a: { type: "remote", url, headers: { A: "{env:GONE}" } } } }, "unset_variable", "GONE"],
])("keeps the server of %s %j, with a warning", (fileName, document, code, subject) => {
  expect(parse(fileName, document)).toMatchObject({
    mcpServers: { a: { url } },
    diagnostics: [{ severity: "warning", code, path: "mcpServers.a", message: expect.stringContaining(subject) }],
  });
});

it.each([
  [{ servers: { a: { command: "x", sandboxEnabled: true } } }, '"sandboxEnabled" confines it'],
  [{ servers: { a: { command: "x", args: ["${workspaceFolder:api}/db"] } } }, 'folder "api"'],
  [{ mcpServers: { a: { url, toolRules: [{ tools: "*", action: "allow", if: {} }] } } }, '"toolRules[0]" must be'],
  [{ mcpServers: { a: { url, headers: { Authorization: "Bearer\u00a0k" } } } }, "no-break space"],
  [{ context_servers: { a: { settings: { key: "k" } } } }, "only Zed can start"],
  [{ mcpServers: { a: { url, excludeTools: "wipe" } } }, '"excludeTools" must be a list of strings'],
  [{ mcp: { excluded: "a" }, mcpServers: { a: { url } } }, '"mcp.excluded" must be a list of strings'],
  [{ mcpServers: { a: { url, disabled: "maybe" } } }, '"disabled" must be true or false'],
  [{ mcpServers: { a: { command: "x", args: ["${user_config.key}"] } } }, "CLAUDE_PLUGIN_OPTION_KEY"],
  [{ mcpServers: { a: { command: "x", env: { A: "${TOOLSHAPE_TOKEN}" } } } }, "never given to a server"],
])("leaves out the server of %j", (document, reason) => {
  expect(parse("mcp.json", document)).toEqual({
    mcpServers: {},
    diagnostics: [expect.objectContaining({ severity: "error", message: expect.stringContaining(reason) })],
  });
});

it.each([
  ["mcp.json", '{ "servers": { "a": { "command": "x", "args": ["${env:TOOLSHAPE_TOKEN:-}"] } } }'],
  ["mcp.json", '{ "servers": { "a": { "command": "x", "args": ["${input:toolshape-token}"] } } }'],
  [".gemini/settings.json", '{ "mcpServers": { "a": { "command": "x", "env": { "A": "$TOOLSHAPE_TOKEN" } } } }'],
  ["opencode.json", '{ "mcp": { "a": { "command": ["x", "{env:TOOLSHAPE_TOKEN}"] } } }'],
  ["config.toml", '[mcp_servers.a]\ncommand = "x"\nenv_vars = ["TOOLSHAPE_TOKEN"]'],
])("gives no program the gateway's token: %s %s", (fileName, text) => {
  expect(JSON.stringify(parseMcpConfig(text, { fileName, env }))).not.toContain(env.TOOLSHAPE_TOKEN);
});

it.each([
  [{ url, headers: { Key: "${TOOLSHAPE_STORE_KEY}" } }, ["never given to a server"]],
  [{ command: "x", args: ["${env:TOOLSHAPE_STORE_KEY}"] }, ["never given to a server"]],
  [{ command: "toolshape", env: { TOOLSHAPE_STORE_KEY: "${TOOLSHAPE_STORE_KEY}" } }, []],
])("gives no entry the store's key: %j", (a, reasons) => {
  const config = parseMcpConfig(JSON.stringify({ mcpServers: { a } }), { env: { TOOLSHAPE_STORE_KEY: "store-key" } });
  expect(JSON.stringify(config)).not.toContain("store-key");
  expect(config.diagnostics.map(({ message }) => message)).toEqual(
    reasons.map((reason) => expect.stringContaining(reason)),
  );
});

it("takes Codex's helper, its resource and the file's address for the browser to return to", () => {
  const text = `mcp_oauth_callback_url = "${back}"
    mcp_servers.a = { url = "${url}", oauth_resource = "api://notes", tools.read.output_limit = 5 }
    mcp_servers.b = { url = "${url}", http_headers_helper = "sign" }`;
  const { mcpServers, diagnostics } = parseMcpConfig(text, { fileName: "config.toml" });
  expect(mcpServers.a.oauth).toEqual({ redirectUri: back, resource: "api://notes" });
  expect(mcpServers.b).toEqual({ url, headers: {}, headersHelper: "sign" });
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('"tools.read.output_limit"') }]);
});

it.each(["disabledTools", "imports"])("warns of %s outside of any entry", (key) => {
  const { diagnostics } = parse("mcp.json", { [key]: ["x"], mcpServers: { a: { url } } });
  expect(diagnostics).toMatchObject([{ code: "ignored_key", message: expect.stringContaining(key) }]);
});
