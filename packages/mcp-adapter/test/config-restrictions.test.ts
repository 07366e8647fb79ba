import { expect, it } from "vitest";
import { parseMcpConfig, restrictTools } from "../src/index.ts";

const url = "https://notes.test/mcp";
const tools = [
  { name: "read", annotations: { readOnlyHint: true } },
  { name: "add", annotations: { destructiveHint: false, openWorldHint: false } },
  { name: "delete_all" },
];

/** The tools of the server `a`, with a question mark after those that need approval. */
function offered(document) {
  const { mcpServers, diagnostics } = parseMcpConfig(
    typeof document === "string" ? document : JSON.stringify(document),
  );
  expect(diagnostics).toEqual([]);
  return (
    mcpServers.a &&
    restrictTools(tools, mcpServers.a)
      .map((tool) => tool.name + (tool.needsApproval ? "?" : ""))
      .join(" ")
  );
}

const entry = (keys, around) => ({ mcpServers: { a: { url, ...keys } }, ...around });
const opencode = (around) => ({ mcp: { a: { type: "remote", url } }, ...around });
const zed = (agent) => ({ context_servers: { a: { url } }, agent });
const codex = (lines) => `[mcp_servers.a]\nurl = "${url}"\n${lines}`;

it.each([
  ...[
    "disabledTools",
    "disabled_tools",
    "excludeTools",
    "exclude-tools",
    "excludedTools",
    "blockedTools",
    "denyTools",
  ].map((key) => [entry({ [key]: ["delete_all"] }), "read add"]),
  ...["enabledTools", "enabled_tools", "includeTools", "allowedTools", "tools"].map((key) => [
    entry({ [key]: ["read"] }),
    "read",
  ]),
  [entry({ tools: [] }), ""],
  [entry({ includeTools: ["read", "delete_all"], excludeTools: ["delete_all"] }), "read"],
  [entry({ includeTools: ["read", "add"], enabledTools: ["add", "delete_all"] }), "add"],
  [entry({ excludeTools: ["deleteAll"], disabledTools: ["a*"] }), "read"],
  [entry({ disabledTools: ["*DELETE*"] }), "read add"],
  [
    entry({
      toolRules: [
        { tools: "deleteAll", action: "deny" },
        { tools: "A*", action: "ask" },
      ],
    }),
    "read add?",
  ],
  [
    entry({
      toolRules: [
        { tools: "*", action: "deny" },
        { tools: "R*", action: "allow" },
      ],
    }),
    "",
  ],
  [entry({ enabledTools: ["R*", "Add"] }), ""],
  [entry({ disabled: "true" }), undefined],
  [entry({}, { mcp: { excluded: ["A."] } }), undefined],
  [entry({}, { mcp: { allowed: ["b"] } }), undefined],
  [entry({}, { mcp: { allowed: ["a"], excluded: ["b"] } }), "read add delete_all"],
  [entry({}, { excludeMCPServers: ["a"] }), undefined],
  [entry({}, { tools: { exclude: ["mcp_a_delete_all", "mcp_b_read"], confirmationRequired: ["add"] } }), "read add?"],
  [entry({}, { permissions: { deny: ["mcp__a__delete_all", "Bash(rm:*)"], ask: ["mcp__a"] } }), "read? add?"],
  [opencode({ tools: { "a_*": false, a_read: true, write: false } }), "read"],
  [opencode({ tools: { a: false } }), ""],
  [opencode({ agent: { build: { tools: { "a_delete*": false } } } }), "read add"],
  [
    opencode({ tools: { "a_*": false }, default_agent: "docs", agent: { docs: { permission: { a_read: "ask" } } } }),
    "read?",
  ],
  [
    opencode({
      permission: { "*": "ask", "a_delete*": "deny", a_rea_: "deny", "a_rea?": "allow", bash: { "rm *": "deny" } },
    }),
    "read add?",
  ],
  [opencode({ permissions: [{ action: "a_add", resource: "*", effect: "deny" }] }), "read delete_all"],
  [
    zed({
      tool_permissions: { tools: { "mcp:a:delete_all": { default: "deny" }, "mcp:a:add": { default: "confirm" } } },
    }),
    "read add?",
  ],
  [zed({ profiles: { write: { context_servers: { a: { tools: { delete_all: false } } } } } }), "read add"],
  [zed({ default_profile: "mine", profiles: { mine: { context_servers: { a: { tools: { read: true } } } } } }), "read"],
  [codex(""), "read add delete_all"],
  [codex('default_tools_approval_mode = "prompt"\ntools.read.approval_mode = "approve"'), "read add? delete_all?"],
  [codex('default_tools_approval_mode = "writes"'), "read add? delete_all?"],
  [codex('default_tools_approval_mode = "auto"'), "read add delete_all?"],
  [codex('[mcp_servers.a.tools.add]\napproval_mode = "prompt"'), "read add? delete_all"],
])("%j offers %j", (document, expected) => {
  expect(offered(document)).toBe(expected);
});

it("an exclusion knows an API's operation by its method", () => {
  const erase = { name: "repos_eraseById", aliases: ["DELETE /repos/{id}"] };
  expect(restrictTools([erase], { disabledTools: ["*delete*"] })).toEqual([]);
});
