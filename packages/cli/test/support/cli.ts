import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI, referenceServers } from "@toolshape/testing/gateway";
import { onNode } from "@toolshape/testing/on-node";
import { fromRoot } from "@toolshape/testing/paths";
import { afterAll } from "vitest";

export const LIBRARY = fromRoot("fixtures/library/tools.json");

/** The working directory of every command in one test file. */
export const folder = realpathSync(mkdtempSync(join(tmpdir(), "toolshape-cli-")));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

export function write(name, content) {
  writeFileSync(
    join(folder, name),
    typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
  );
  return name;
}

/** Starts the built command. `output` fills as it runs. */
export function start(args, env = {}, options = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd: folder, env: { ...process.env, ...env }, ...options });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  return { child, output, ended: once(child, "close").then(([code]) => ({ code, ...output })) };
}

export function toolshape(args, { stdin = "", env = {} } = {}) {
  const { child, ended } = start(args, env);
  child.stdin.on("error", () => {}).end(stdin);
  return ended;
}

/** The entry of a server in this folder. */
export const ownServer = (name, ...args) => onNode(join(import.meta.dirname, `${name}-server.ts`), ...args);

/** Entries of a configuration. */
export const servers = { ...referenceServers(folder), probe: ownServer("probe") };

export const asCommand = ({ command, args }) => ["--", command, ...args];

export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
