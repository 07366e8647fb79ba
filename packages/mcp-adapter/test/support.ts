import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { cleanUp } from "@toolshape/testing/clean-up";
import { onNode } from "@toolshape/testing/on-node";
import { expect } from "vitest";
import { connectMcpServers } from "../src/index.ts";

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "mcp-adapter-")));
  cleanUp(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A temporary folder with these files. What is neither text nor bytes is written as JSON. */
export function folderWith(files) {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }
  return folder;
}

export function nodeServer(file, ...args) {
  return onNode(join(import.meta.dirname, file), ...args);
}

/** One of MCP's own servers. */
export function reference(name, ...args) {
  return nodeServer(`../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`, ...args);
}

/** The configuration of servers/scripted.ts, and what that server has seen. */
export function scripted(script = {}) {
  const folder = temporaryFolder();
  const [file, log] = [join(folder, "script.json"), join(folder, "log.jsonl")];
  const rewrite = (script) => writeFileSync(file, JSON.stringify({ log, ...script }));
  rewrite(script);
  writeFileSync(log, "");
  const events = () =>
    readFileSync(log, "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return {
    config: nodeServer("servers/scripted.ts", file),
    rewrite,
    pids: () => events().flatMap(({ pid }) => pid ?? []),
    received: (method) => events().filter((event) => event.method === method),
  };
}

/** Connects until the test ends. `call` finds its tool in the current list. */
export async function connect(mcpServers, options) {
  const connection = await connectMcpServers({ mcpServers }, options);
  cleanUp(connection.close);
  const call = (name, args, context) => connection.tools.find((tool) => tool.name === name).execute(args, context);
  return Object.assign(connection, { call });
}

/** The error with which a promise rejects. */
export const rejection = (promise) =>
  promise.then(
    (value) => expect.unreachable(`It gave ${value}.`),
    (error) => error,
  );

/** A context that keeps the texts that are attached to it. */
export function noting(fields) {
  const notes = [];
  return { ...fields, notes, attach: ({ content = [] }) => notes.push(...content.map(({ text }) => text)) };
}

export const names = (tools) => tools.map(({ name }) => name);
export const definition = (name, fields) => ({ name, inputSchema: { type: "object" }, ...fields });
export const eventually = (read) => expect.poll(read);

/** A zombie has ended, and only waits for a parent to notice. */
export function isRunning(pid) {
  return /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout);
}
