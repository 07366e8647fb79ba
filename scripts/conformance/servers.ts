// Runs the tools-only scenarios of @modelcontextprotocol/conformance against both entries of @toolshape/mcp, and against
// a gateway that exposes the same tools.
import { createGateway } from "@toolshape/gateway";
import { listen } from "@toolshape/gateway/node";
import * as v1 from "@toolshape/mcp";
import * as v2 from "@toolshape/mcp/v2";
import { serveHttpV1, serveHttpV2 } from "@toolshape/testing/mcp-http";
import { checkScenario, type Release } from "./suite.ts";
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

const first = await serveHttpV1(() => v1.createToolServer(tools, { name: "conformance" }));
const second = await serveHttpV2(() => v2.createToolServer(tools, { name: "conformance" }));
const gateway = await listen(createGateway(tools, { expose: ["*"] }), { port: 0 });

await check("@toolshape/mcp, 2025", "stable", SCENARIOS_2025, ["--url", first.url]);
await check("@toolshape/mcp/v2, 2025", "stable", SCENARIOS_2025, ["--url", second.url]);
await check("@toolshape/mcp/v2, 2026", "next", SCENARIOS_2026, ["--url", second.url, "--spec-version", "2026-07-28"]);
await check("@toolshape/gateway, 2025", "stable", SCENARIOS_2025, ["--url", gateway.url]);
await check("@toolshape/gateway, 2026", "next", SCENARIOS_2026, ["--url", gateway.url, "--spec-version", "2026-07-28"]);
await Promise.all([first.close(), second.close(), gateway.close()]);

async function check(label: string, release: Release, scenarios: string[], flags: string[]): Promise<void> {
  for (const scenario of scenarios) await checkScenario(label, release, "server", scenario, flags);
}
