// Runs the tools-only scenarios of @modelcontextprotocol/conformance against both entries of @toolshape/mcp.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import * as v1 from "@toolshape/mcp";
import * as v2 from "@toolshape/mcp/v2";
import { serveHttpV1, serveHttpV2 } from "../support/mcp-http.ts";
import { installOnDemand } from "../support/on-demand.ts";
import { tools } from "./tools.ts";

const SCENARIOS = [
  "tools-list",
  "tools-call-simple-text",
  "tools-call-image",
  "tools-call-audio",
  "tools-call-embedded-resource",
  "tools-call-mixed-content",
  "tools-call-error",
  "tools-call-with-progress",
  "dns-rebinding-protection",
];
const SCENARIOS_2025 = ["server-initialize", "ping", ...SCENARIOS, "json-schema-2020-12"];
const SCENARIOS_2026 = [...SCENARIOS, "http-header-validation"];

const { folder } = installOnDemand("conformance", {
  stable: "npm:@modelcontextprotocol/conformance@0.1.16",
  // Only the prerelease knows the protocol of 2026.
  next: "npm:@modelcontextprotocol/conformance@0.2.0-alpha.12",
});
const first = await serveHttpV1(() => v1.createToolServer(tools, { name: "conformance" }));
const second = await serveHttpV2(() => v2.createToolServer(tools, { name: "conformance" }));

await check("@toolshape/mcp, 2025", "stable", SCENARIOS_2025, ["--url", first.url]);
await check("@toolshape/mcp/v2, 2025", "stable", SCENARIOS_2025, ["--url", second.url]);
await check("@toolshape/mcp/v2, 2026", "next", SCENARIOS_2026, ["--url", second.url, "--spec-version", "2026-07-28"]);
await Promise.all([first.close(), second.close()]);

async function check(label: string, release: string, scenarios: string[], flags: string[]): Promise<void> {
  const program = join(folder, "node_modules", release, "dist/index.js");
  for (const scenario of scenarios) {
    try {
      const args = [program, "server", "--scenario", scenario, ...flags];
      const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: folder, timeout: 120_000 });
      console.log(`ok      ${label}: ${scenario} (${/Passed: .*/.exec(stdout)?.[0]})`);
    } catch (error) {
      const { stdout, stderr } = error as { stdout: string; stderr: string };
      console.error(`FAILED  ${label}: ${scenario}\n${stdout}${stderr}`);
      process.exitCode = 1;
    }
  }
}
