// Two gateways behind a real nginx, with the very configuration that wiki/gateway.md shows. All of it is on loopback.
import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { freePort, untilAnswering } from "../support/free-port.ts";
import { CLI, executeCode, scratchConfig } from "../support/gateway.ts";
import { fencesOf } from "../support/markdown-fences.ts";
import { fromRoot } from "../support/paths.ts";

const TOKEN = crypto.randomUUID();
const { folder, config } = scratchConfig();
const children: ChildProcess[] = [];
const stopAll = (): unknown => children.map((child) => child.kill());
process.once("exit", stopAll);

async function startReplica(): Promise<{ port: number; child: ChildProcess; runs: number }> {
  const port = await freePort();
  const env = { ...process.env, TOOLSHAPE_TOKEN: TOKEN };
  const child = spawn(process.execPath, [CLI, "serve", "--config", config, "--http", String(port)], { env });
  children.push(child);
  const replica = { port, child, runs: 0 };
  createInterface(child.stderr).on("line", (line) => line.includes('"outcome":"success"') && replica.runs++);
  await untilAnswering(`http://127.0.0.1:${port}/mcp`);
  return replica;
}

async function startNginx(ports: Record<string, number>): Promise<void> {
  const shown = fencesOf(readFileSync(fromRoot("wiki/gateway.md"), "utf8")).find(
    ({ language }) => language === "nginx",
  );
  const site = shown?.code.replace(/(?<=127\.0\.0\.1:)\d+/g, (port) => String(ports[port]));
  const temporaries = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const main = "daemon off; master_process off; pid nginx.pid; events {}";
  writeFileSync(join(folder, "nginx.conf"), `${main}\nhttp { access_log off; ${temporaries.join(" ")}\n${site}}`);
  children.push(spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "inherit" }));
}

async function work(url: URL, mode: "legacy" | { pin: string }, label: string): Promise<void> {
  const client = new Client({ name: "replicas", version: "1.0.0" }, { versionNegotiation: { mode } });
  const requestInit = { headers: { authorization: `Bearer ${TOKEN}` } };
  await client.connect(new StreamableHTTPClientTransport(url, { requestInit }));
  for (let round = 0; round < 10; round++) {
    const path = JSON.stringify(join(folder, `${label}-${round}`));
    await executeCode(
      client,
      `await fs.write_file({ path: ${path}, content: await everything.get_sum({ a: ${round}, b: 1 }) })`,
    );
    const entity = `{ name: ${path}, entityType: "sum", observations: [(await fs.read_text_file({ path: ${path} })).content] }`;
    await executeCode(client, `await memory.create_entities({ entities: [${entity}] })`);
    const stored = await executeCode(
      client,
      `return (await memory.open_nodes({ names: [${path}] })).entities[0].observations`,
    );
    assert.deepEqual(stored, [`The sum of ${round} and 1 is ${round + 1}.`]);
  }
  await client.close();
}

const [first, second] = await Promise.all([startReplica(), startReplica()]);
const url = new URL(`http://127.0.0.1:${await freePort()}/mcp`);
await startNginx({ 8080: Number(url.port), 3001: first.port, 3002: second.port });
await untilAnswering(url.href);

await work(url, "legacy", "2025");
await work(url, { pin: "2026-07-28" }, "2026");
assert(first.runs > 0 && second.runs > 0, "One replica got no work.");
console.log(`✓ clients of both eras ran ${first.runs} scripts on one replica and ${second.runs} on the other`);

first.child.kill();
await once(first.child, "exit");
await work(url, { pin: "2026-07-28" }, "alone");
console.log("✓ with one replica stopped, the other took every request");

stopAll();
