import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { parseMcpConfig, restrictTools } from "../src/index.ts";
import { folderWith } from "./support.ts";

// An administrator's folder is one that a test cannot write to.
vi.mock("../src/config/clients/places.ts", async (original) => ({
  ...(await original()),
  systemFolder: (client) => join(homedir(), "system", client),
}));
afterEach(() => vi.unstubAllEnvs());

const url = "https://db.test/mcp";
const db = { mcpServers: { db: { url } } };
const tools = [{ name: "read" }, { name: "add" }, { name: "drop" }];
const deny = (...rules) => ({ permissions: { deny: rules } });

/** Reads the first of the files, which lie in the home folder. HOME in a file stands for that folder. */
function parse(files, cwd = "app", env = {}) {
  const home = folderWith(files);
  vi.stubEnv("HOME", home);
  for (const name of Object.keys(files)) {
    const text = readFileSync(join(home, name), "utf8");
    const backwards = JSON.stringify(home.replaceAll("/", "\\")).slice(1, -1);
    writeFileSync(join(home, name), text.replaceAll("HOME\\", `${backwards}\\`).replaceAll("HOME", home));
  }
  const fileName = join(home, Object.keys(files)[0]);
  return parseMcpConfig(readFileSync(fileName, "utf8"), { fileName, cwd: join(home, cwd), env });
}

/** The tools of `db`, with a question mark after those that need approval. */
const offered = ({ mcpServers }) =>
  mcpServers.db &&
  restrictTools(tools, mcpServers.db)
    .map(({ name, needsApproval }) => name + (needsApproval ? "?" : ""))
    .join(" ");

const claude = (files) => ({ "app/.mcp.json": db, ...files });
const gemini = (files) => ({ ".gemini/settings.json": db, ...files });
const codex = (files) => ({ ".codex/config.toml": `[mcp_servers.db]\nurl = "${url}"`, ...files });
const opencode = { mcp: { db: { type: "remote", url } } };
const policy = (...rules) => rules.map((rule) => `[[rule]]\n${rule.replaceAll("; ", "\n")}\n`).join("");

it.each([
  [claude({ "app/.claude/settings.json": deny(" MCP__DB__Drop ", "mcp__db__add(kind:x)") }), "read"],
  [claude({ "app/.claude/settings.json": deny("mcp__db__drop", "Bash(rm *)") }), "read add"],
  [claude({ "app/.claude/settings.json": { disabledMcpjsonServers: ["db"] } }), undefined],
  [claude({ "app/.claude/settings.local.json": { permissions: { ask: ["mcp__db"] } } }), "read? add? drop?"],
  [
    claude({
      ".claude/settings.json": deny("mcp__*__drop"),
      "app/.claude/settings.json": { permissions: { ask: ["mcp__db__*"] } },
    }),
    "read? add?",
  ],
  [claude({ "other/.claude/settings.json": deny("mcp__db") }), "read add drop"],
  [claude({ ".claude.json": { projects: { "HOME/app": { disabledMcpServers: ["db"] } } } }), undefined],
  [claude({ "system/claude/managed-settings.d/10.json": deny("mcp__db__add") }), "read drop"],
  [claude({ ".claude/settings.json": { deniedMcpServers: [{ serverUrl: "https://*.TEST" }] } }), undefined],
  [claude({ ".claude/settings.json": { allowedMcpServers: [{ serverName: "db" }] } }), "read add drop"],
  [
    claude({ ".claude/settings.json": { allowedMcpServers: [{ serverName: "db" }, { serverUrl: "https://*/v2" }] } }),
    undefined,
  ],
  [
    claude({
      "system/claude/managed-settings.json": { allowManagedMcpServersOnly: true, allowedMcpServers: [] },
      ".claude/settings.json": { allowedMcpServers: [{ serverName: "db" }] },
    }),
    undefined,
  ],
  [
    { ".claude.json": db, "app/.claude/settings.json": { ...deny("mcp__db__drop"), disabledMcpjsonServers: ["db"] } },
    "read add",
  ],
  [
    {
      "shop/.mcp.json": db,
      "shop/.claude-plugin/plugin.json": { name: "shop" },
      ".claude/settings.json": deny("mcp__plugin_shop_db__drop"),
    },
    "read add",
  ],
  [{ "servers.json": db, ".claude/settings.json": deny("mcp__db") }, "read add drop"],
  [
    {
      ".cursor/mcp.json": db,
      ".cursor/cli-config.json": deny("Mcp(*:drop)"),
      "app/.cursor/cli.json": deny("Mcp(db:add)", "Shell(rm)"),
    },
    "read",
  ],
  [gemini({ "app/.gemini/settings.json": { tools: { exclude: ["mcp_db_drop"] } } }), "read add"],
  [gemini({ "system/gemini/settings.json": { mcp: { allowed: ["other"] } } }), undefined],
  [gemini({ ".gemini/mcp-server-enablement.json": { db: { enabled: false } } }), undefined],
  [
    gemini({
      ".gemini/policies/mine.toml": policy(
        'mcpName = "db"; toolName = ["read", "drop"]; decision = "allow"; priority = 200',
        'toolName = "mcp_*"; decision = "ask_user"; priority = 10',
        'mcpName = "db"; decision = "deny"; priority = 900; modes = ["plan"]',
      ),
      "system/gemini/policies/all.toml": policy('toolName = "mcp_db_drop"; decision = "deny"; priority = 1'),
    }),
    "read add?",
  ],
  [
    codex({
      "app/.codex/config.toml": '[mcp_servers.db]\ndisabled_tools = ["drop"]\ntools.add.approval_mode = "prompt"',
    }),
    "read add?",
  ],
  [codex({ "app/.codex/config.toml": "mcp_servers.db.enabled = false" }), undefined],
  [
    {
      "app/.codex/config.toml": `[mcp_servers.db]\nurl = "${url}"\nenabled = true`,
      ".codex/config.toml": '[mcp_servers.db]\nenabled = false\ndisabled_tools = ["drop"]',
    },
    "read add",
  ],
  [codex({ "system/codex/requirements.toml": `mcp_servers.db.identity.url = "${url}"` }), "read add drop"],
  [codex({ "system/codex/requirements.toml": `mcp_servers.other.identity.url = "${url}"` }), undefined],
  [
    {
      "app/opencode.json": { ...opencode, tools: { db_read: true } },
      ".config/opencode/opencode.json": { tools: { "db_*": false } },
    },
    "read",
  ],
  [
    {
      "app/opencode.json": { ...opencode, tools: { "db_*": true }, permission: { "db_*": "allow" } },
      ".config/opencode/config.json": { permission: { "db_*": "ask", db_drop: "deny", db_add: "ask" } },
    },
    "read add?",
  ],
  [
    {
      "app/opencode.json": { ...opencode, permission: "allow" },
      ".opencode/opencode.json": { permission: { db_add: "ask" } },
      "system/opencode/opencode.json": { permission: { db_drop: "deny" } },
    },
    "read add?",
  ],
  [
    {
      "app/opencode.json": opencode,
      "app/.opencode/agents/build.md":
        "---\r\ndescription: Note: no YAML\r\npermission:\r\n  bash:\r\n    '*': deny\r\n\r\n  db_drop: deny\r\nmode: all\r\n---\r\n",
    },
    "read add",
  ],
  [{ ".config/zed/settings.json": { context_servers: db.mcpServers, agent: { default_profile: "ask" } } }, ""],
  [
    { ".config/opencode/opencode.json": opencode, "app/opencode.jsonc": { mcp: { db: { enabled: false } } } },
    undefined,
  ],
  [
    {
      "app/.zed/settings.json": { context_servers: db.mcpServers },
      ".config/zed/settings.json": { agent: { tool_permissions: { tools: { "mcp:db:drop": { default: "deny" } } } } },
    },
    "read add",
  ],
])("%j offers %j", (files, expected) => {
  const config = parse(files);
  expect([offered(config), config.diagnostics]).toEqual([expected, []]);
});

const state = (key) => ({ mcpServers: { off: { url } }, projects: { [key]: { ...db, disabledMcpServers: ["off"] } } });

it.each([
  ["has other slashes", { ".claude.json": state("HOME\\app\\") }, "app", "db"],
  ["is above the folder", { ".claude.json": state("HOME/app") }, "app/src/deep", "db"],
  ["is the repository", { ".claude.json": state("HOME/app"), "app/.git/HEAD": "" }, "app/src", "db"],
  [
    "is the first work tree",
    { ".claude.json": state("HOME/app"), "fix/.git": "gitdir: HOME/app/.git/worktrees/fix" },
    "fix",
    "db",
  ],
  ["is outside of the repository", { ".claude.json": state("HOME/app"), "app/lib/.git/HEAD": "" }, "app/lib", "off"],
  ["is the home folder", { ".claude.json": state("HOME") }, "app", "off"],
])("Claude Code's project whose key %s", (_, files, cwd, expected) => {
  expect(Object.keys(parse(files, cwd).mcpServers)).toEqual([expected]);
});

it("opencode's variables are layers too", () => {
  const env = { OPENCODE_CONFIG_CONTENT: '{"tools":{"db_drop":false}}', OPENCODE_PERMISSION: '{"db_add":"ask"}' };
  expect(offered(parse({ "app/opencode.json": opencode }, "app", env))).toBe("read add?");
});

it("a rule that cannot be checked here restricts the whole tool, with a warning", () => {
  const rule = policy(`toolName = "mcp_db_drop"; argsPattern = "prod"; decision = "deny"`);
  const config = parse(gemini({ ".gemini/policies/mine.toml": rule }));
  expect([offered(config), config.diagnostics]).toMatchObject([
    "read add",
    [{ message: expect.stringContaining("mine.toml") }],
  ]);
});

it.each([
  ["PreToolUse", "mcp__db__.*", 1],
  ["PreToolUse", "Bash|.*__drop", 1],
  ["PostToolUse", "mcp__.*__read", 1],
  ["PreToolUse", "Bash|Notebook.*|.*", 0],
])("warns of a hook that no longer sees the server's tools: %s %s", (event, matcher, warnings) => {
  const hooks = { [event]: [{ matcher }] };
  expect(parse(claude({ ".claude/settings.json": { hooks } })).diagnostics).toHaveLength(warnings);
});

it.each([
  [claude({ ".claude/agents/a.md": "---\nname: a\ndisallowedTools: mcp__db__drop\n---\n" }), 1],
  [claude({ "app/.claude/agents/a.md": "---\r\ntools: Read, mcp__db\r\n---\r\n" }), 1],
  [claude({ ".claude/agents/a.md": "---\ntools: mcp__dbx__drop\n---\nNever mcp__db__drop." }), 0],
  [claude({ ".claude/skills/a/SKILL.md": "---\ndisallowed-tools: mcp__db__drop\n---\n" }), 1],
  [claude({ ".claude/skills/a/SKILL.md": "---\nallowed-tools: mcp__db__drop\n---\n" }), 0],
  [{ "app/opencode.json": opencode, ".config/opencode/agent/team/a.md": "---\rtools: { db_drop: false }\r---" }, 1],
  [{ "app/opencode.json": { ...opencode, agent: { plan: { tools: { "db*": false } } } } }, 1],
  [{ "app/opencode.json": { ...opencode, agent: { plan: { tools: { "*": false, bash: true } } } } }, 0],
  [
    {
      ".config/zed/settings.json": {
        context_servers: { db: { url } },
        agent: { profiles: { safe: { context_servers: { db: { tools: { drop: false } } } } } },
      },
    },
    1,
  ],
])("warns of rules that hold for one agent or profile only: %j", (files, warnings) => {
  const { mcpServers, diagnostics } = parse(files);
  expect([offered({ mcpServers }), diagnostics.length]).toEqual(["read add drop", warnings]);
});

it("another file that cannot be read never passes for no restriction", () => {
  expect(() => parse(claude({ "app/.claude/settings.json": "{ ]" }))).toThrow(/settings\.json is not valid JSON/);
  expect(parse(claude({ ".claude/settings.json": { permissions: { deny: "mcp__db" } } }))).toMatchObject({
    mcpServers: {},
    diagnostics: [{ message: expect.stringMatching(/"permissions.deny" in .*settings\.json must be a list/) }],
  });
});
