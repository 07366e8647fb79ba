// Two gateways and a Redis behind a real nginx, with the very configuration that wiki/gateway.md shows, all on loopback.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { freePort, untilAnswering } from "@toolshape/testing/free-port";
import { CLI } from "@toolshape/testing/gateway";
import { fencesOf } from "@toolshape/testing/markdown-fences";
import type { StdioEntry } from "@toolshape/testing/on-node";
import { fromRoot } from "@toolshape/testing/paths";
import { startRedis } from "@toolshape/testing/redis";

const TOKEN = crypto.randomUUID();
export const AUTHORIZATION: { authorization: string } = { authorization: `Bearer ${TOKEN}` };

const children = new Set<ChildProcess>();
process.once("exit", () => [...children].map((child) => child.kill()));

export class Replica {
  /** The `outcome` of each line of its log. */
  readonly outcomes: string[] = [];
  readonly port: number;
  private readonly args: string[];
  private readonly env: NodeJS.ProcessEnv;
  private child!: ChildProcess;

  constructor(port: number, args: string[], env: NodeJS.ProcessEnv = { TOOLSHAPE_TOKEN: TOKEN }) {
    this.port = port;
    this.args = args;
    this.env = env;
  }

  async start(): Promise<void> {
    const env = { ...process.env, ...this.env };
    const child = spawn(process.execPath, [CLI, "serve", "--http", String(this.port), ...this.args], { env });
    children.add(child);
    this.child = child;
    createInterface(child.stderr).on(
      "line",
      (line) => line.startsWith("{") && this.outcomes.push(JSON.parse(line).outcome),
    );
    await untilAnswering(`http://127.0.0.1:${this.port}/health`);
  }

  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    return stop(this.child, signal);
  }

  /** Its workers, its type checker and its stdio servers. Linux only. */
  killChildren(): void {
    const { pid } = this.child;
    const pids = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
    for (const child of pids) process.kill(Number(child), "SIGKILL");
  }

  /** The most memory that the gateway's own process has held. Linux only. */
  get peakMb(): number {
    return Math.round(
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${this.child.pid}/status`, "utf8"))?.[1]) / 1024,
    );
  }
}

export interface Cluster {
  url: URL;
  replicas: [Replica, Replica];
  close(): Promise<void>;
}

export async function startCluster(
  folder: string,
  mcpServers: Record<string, StdioEntry | { url: string }>,
  flags: string[] = [],
  store?: string,
): Promise<Cluster> {
  const config = join(folder, "cluster.json");
  writeFileSync(config, JSON.stringify({ mcpServers }));
  const redis = store ? undefined : await startRedis();
  const args = ["--config", config, "--store", store ?? `${redis?.url}`, ...flags];
  const replicas: Cluster["replicas"] = [new Replica(await freePort(), args), new Replica(await freePort(), args)];
  await Promise.all(replicas.map((replica) => replica.start()));

  const port = await freePort();
  startNginx(folder, siteOfManual({ 8080: port, 3001: replicas[0].port, 3002: replicas[1].port }));
  const url = new URL(`http://127.0.0.1:${port}/mcp`);
  await untilAnswering(url.href);
  return {
    url,
    replicas,
    async close() {
      await stopAll();
      await redis?.close();
    },
  };
}

/** Ends every replica and nginx. */
export async function stopAll(): Promise<void> {
  await Promise.all([...children].map((child) => stop(child, "SIGTERM")));
}

function siteOfManual(ports: Record<string, number>): string {
  const shown = fencesOf(readFileSync(fromRoot("wiki/gateway.md"), "utf8")).find(
    ({ language }) => language === "nginx",
  );
  return shown?.code.replace(/(?<=127\.0\.0\.1:)\d+/g, (port) => String(ports[port])) ?? "";
}

export function startNginx(folder: string, site: string): void {
  const temporaries = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const main = "daemon off; master_process off; pid nginx.pid; events { worker_connections 4096; }";
  writeFileSync(join(folder, "nginx.conf"), `${main}\nhttp { access_log off; ${temporaries.join(" ")}\n${site}}`);
  children.add(spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "inherit" }));
}

async function stop(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  children.delete(child);
  if (child.kill(signal)) await once(child, "exit");
}
