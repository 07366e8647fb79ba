// Runs Codex once against a mock model and a stdio server, and prints its ALL_TOOLS. Started by codex.ts, offline.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import type { CodexRequest } from "./codex.ts";
import { MockModel } from "./mock-model.ts";

// On by default, and each can reach for a remote host, a daemon or the user's shell.
const DISABLED_FEATURES = `apps plugins remote_plugin plugin_sharing tool_suggest api_key_model_discovery
  api_key_cyber_access_programs daemon_auto_start daemon_updates in_app_updates browser_use
  browser_use_external computer_use image_generation skill_mcp_dependency_install hooks
  shell_snapshot shell_tool workspace_dependencies system_proxy_fallback
  unbounded_connection_retries enable_request_compression`.split(/\s+/);

function configuration(modelUrl: string, server: string, toolsFile: string): string {
  return `model = "gpt-6.3-astra"
model_provider = "mock"
chatgpt_base_url = "${modelUrl}/unused"
check_for_update_on_startup = false
cli_auth_credentials_store = "file"
mcp_oauth_credentials_store = "file"
web_search = "disabled"
sandbox_mode = "read-only"
analytics.enabled = false
feedback.enabled = false
otel = { exporter = "none", trace_exporter = "none", metrics_exporter = "none" }
[features]
${DISABLED_FEATURES.map((name) => `${name} = false`).join("\n")}
[model_providers.mock]
name = "mock"
base_url = "${modelUrl}/v1"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
[mcp_servers.${JSON.stringify(server)}]
command = ${JSON.stringify(process.execPath)}
args = ${JSON.stringify([join(import.meta.dirname, "stdio-server.ts"), toolsFile])}
required = true
startup_timeout_sec = 120
`;
}

const { binary, server, tools } = (await json(process.stdin)) as CodexRequest;
const home = mkdtempSync(join(tmpdir(), "toolshape-codex-"));
const model = new MockModel();
try {
  const codexHome = join(home, ".codex");
  const toolsFile = join(home, "tools.json");
  mkdirSync(codexHome);
  writeFileSync(toolsFile, JSON.stringify(tools));
  writeFileSync(join(codexHome, "config.toml"), configuration(await model.listen(), server, toolsFile));
  const codex = spawn(binary, ["exec", "--strict-config", "--skip-git-repo-check", "--ephemeral", "List the tools."], {
    cwd: home,
    env: { HOME: home, CODEX_HOME: codexHome, PATH: "/usr/bin:/bin", NO_COLOR: "1" },
    stdio: ["ignore", "ignore", "pipe"],
    timeout: 300_000,
  });
  const [log, [status]] = await Promise.all([text(codex.stderr), once(codex, "exit")]);
  if (status !== 0 || !model.isDone) throw new Error(`Codex ended with status ${status}:\n${log.slice(-2000)}`);
  process.stdout.write(model.catalog);
} finally {
  model.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
}
