import * as v2Stdio from "@modelcontextprotocol/client/stdio";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { cleanUp } from "@toolshape/testing/clean-up";
import { CLI } from "@toolshape/testing/gateway";
import { gatewayClient } from "@toolshape/testing/gateway-client";
import { COMPILE_CACHE } from "@toolshape/testing/on-node";
import { vi } from "vitest";
import { folder, start } from "./cli.ts";

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 25 });

/** It leads a process group of its own, as a service does. */
export async function startHttp(args, env = {}) {
  const gateway = start(["serve", "--http", "0", ...args], env, { detached: true });
  cleanUp(async () => {
    gateway.child.kill();
    await gateway.ended;
  });
  const url = await eventually(() => new URL(/http:\S+\/mcp/.exec(gateway.output.stderr)[0]));
  return { ...gateway, url };
}

async function overHttp(gateway, Transport) {
  const { url, output, child } = Array.isArray(gateway) ? await startHttp(gateway) : gateway;
  return { transport: new Transport(url), output, pid: child.pid };
}

function overStdio(args, era, env) {
  const Transport = era === "2025" ? StdioClientTransport : v2Stdio.StdioClientTransport;
  const transport = new Transport({
    command: process.execPath,
    args: [CLI, "serve", ...args],
    cwd: folder,
    env: { ...COMPILE_CACHE, ...env },
    stderr: "pipe",
  });
  const output = { stderr: "" };
  transport.stderr.on("data", (text) => {
    output.stderr += text;
  });
  return { transport, output };
}

/** A real client of one protocol era, connected to a gateway of its own. Over HTTP, `args` may be one that runs. */
export async function connect(args, { era = "2025", over = "stdio", capabilities = {}, roots, env } = {}) {
  const made = gatewayClient(era, capabilities);
  const { client, answerWith, HttpTransport } = made;
  const { transport, output, pid } = over === "http" ? await overHttp(args, HttpTransport) : overStdio(args, era, env);
  if (roots) answerWith("roots/list", () => ({ roots }));
  await client.connect(transport);
  cleanUp(() => client.close());
  return { ...made, output, pid: pid ?? transport.pid };
}
