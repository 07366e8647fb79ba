// The manual's two routes, built by Next with the manual's configuration, and run as standalone output.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { freePort, untilAnswering } from "@toolshape/testing/free-port";
import { fencesOf } from "@toolshape/testing/markdown-fences";
import { fromRoot } from "@toolshape/testing/paths";
import { startRedis } from "@toolshape/testing/redis";
import { SCRIPT, SERVER } from "./main-job.ts";
import type { Project } from "./project.ts";

const PACKAGES = `next@16 react react-dom ai@7 @redis/client typescript@5 @types/node@24 @types/react
  @toolshape/sandbox @toolshape/gateway @toolshape/mcp-adapter @toolshape/store`.split(/\s+/);

/** What the manual leaves to its reader. The model asks for one script, and then stops. */
const DEFINITIONS = {
  "const model": `import { MockLanguageModelV3 } from "ai/test";
    import { jsonSchema, simulateReadableStream } from "ai";
    const call = { type: "tool-call", toolCallId: "1", toolName: "executeCode", input: '{"code":"double({ n: 21 })"}' };
    const finish = { type: "finish", finishReason: { unified: "stop" }, usage: { inputTokens: {}, outputTokens: {} } };
    const doStream = async ({ prompt }: any): Promise<any> =>
      ({ stream: simulateReadableStream({ chunks: prompt.length === 1 ? [call, finish] : [finish] }) });
    const model: LanguageModel = new MockLanguageModelV3({ doStream });`,
  "const myTools": `const double = { inputSchema: jsonSchema({}), execute: ({ n }: any) => 2 * n };
    const myTools: ToolSet = { double, refund: double };`,
  "function verify": 'const verify = async (_: Request) => ({ token: "", clientId: "me", scopes: [] });',
};

function fenceWith(page: string, text: string): string {
  const fence = fencesOf(readFileSync(fromRoot("wiki", page), "utf8")).find(({ code }) => code.includes(text));
  assert(fence, `${page} has no example with ${text}.`);
  return fence.code;
}

function routeIn(page: string, redisUrl: string): string {
  const [command, ...args] = SERVER;
  let route = fenceWith(page, "export async function POST");
  for (const [name, definition] of Object.entries(DEFINITIONS)) {
    route = route.replace(new RegExp(`^declare ${name}.*`, "m"), definition);
  }
  return route
    .replace("redis://localhost:6379", redisUrl)
    .replace(/\{ command: .*?\] \}/, JSON.stringify({ command, args }));
}

export async function checkNext(project: Project): Promise<void> {
  const redis = await startRedis();
  try {
    await project.run("npm", "install", ...PACKAGES);
    project.write("next.config.js", fenceWith("troubleshooting.md", "serverExternalPackages"));
    project.write("app/api/chat/route.ts", routeIn("agents.md", redis.url));
    project.write("app/api/mcp/route.ts", routeIn("gateway.md", redis.url));
    await project.runIn({ ...project.env, NEXT_TELEMETRY_DISABLED: "1" }, "node_modules/.bin/next", "build");
    const deployed = `${project.folder}-deployed`;
    cpSync(join(project.folder, ".next/standalone"), deployed, { recursive: true, verbatimSymlinks: true });
    rmSync(project.folder, { recursive: true });
    await useRoutes(deployed);
  } finally {
    await redis.close();
  }
}

async function useRoutes(cwd: string): Promise<void> {
  writeFileSync(join(cwd, "numbers.txt"), "1 2 3");
  const env = { HOSTNAME: "127.0.0.1", PORT: String(await freePort()), NEXT_TELEMETRY_DISABLED: "1" };
  const server = spawn(process.execPath, ["server.js"], { cwd, env, stdio: ["ignore", "ignore", "inherit"] });
  const client = new Client({ name: "check", version: "1.0.0" });
  try {
    const origin = `http://${env.HOSTNAME}:${env.PORT}`;
    await untilAnswering(origin);
    const messages = [{ id: "1", role: "user", parts: [{ type: "text", text: "Double 21." }] }];
    const chat = await fetch(`${origin}/api/chat`, { method: "POST", body: JSON.stringify({ messages }) });
    assert.match(await chat.text(), /output\\?":42/);

    await client.connect(new StreamableHTTPClientTransport(new URL(`${origin}/api/mcp`)));
    const execute = async (code: string): Promise<string> =>
      JSON.stringify(await client.callTool({ name: "execute_code", arguments: { code } }));
    assert.match(await execute(SCRIPT.replace("read_text_file", "memory.$&")), /output\\":6/);
    assert.match(await execute("memory.read_text_file({})"), /type_error/);
  } finally {
    await client.close();
    server.kill("SIGKILL");
  }
}
