import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { prepareWorker } from "@toolshape/sandbox";
import { describe, expect, onTestFinished, test } from "vitest";
import { jailedCommand } from "../../src/runtime/pool/jail.ts";
import { isQuickJs } from "./support.ts";

const PACKAGE = JSON.stringify(new URL("../../dist/index.js", import.meta.url).href);
const hasJail = spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status === 0;

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "toolshape-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function printedBy([command, ...args]: string[], env = {}) {
  return JSON.parse((await promisify(execFile)(command, args, { env })).stdout);
}

describe.runIf(hasJail)("where bubblewrap works", () => {
  test("a program in the worker's place has neither files nor network", async () => {
    const folder = scratchFolder();
    const server = createServer((_, response) => response.end("reached")).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const program = join(folder, "program.mjs");
    writeFileSync(join(folder, "notes.txt"), "private");
    writeFileSync(
      program,
      `import { readFile, writeFile } from "node:fs/promises";
      const [folder, port] = process.argv.slice(2);
      const attempts = [
        readFile(folder + "/notes.txt", "utf8"),
        writeFile(folder + "/new.txt", "").then(() => "written"),
        fetch("http://127.0.0.1:" + port).then((response) => response.text()),
      ];
      console.log(JSON.stringify(await Promise.all(attempts.map((each) => each.catch((e) => (e.cause ?? e).code)))));`,
    );
    const args = [folder, String(server.address().port)];

    const jailed = jailedCommand({ runtime: process.execPath, flags: [], program, args });
    expect(await printedBy(jailed)).toEqual(["ENOENT", "ENOENT", "ECONNREFUSED"]);
    expect(existsSync(join(folder, "new.txt"))).toBe(false);
    expect(await printedBy([process.execPath, program, ...args])).toEqual(["private", "written", "reached"]);
  });

  test("workers are jailed by default, and keep their engine", async () => {
    const engine = isQuickJs ? "quickjs" : "isolated-vm";
    expect(await prepareWorker()).toEqual({ engine });
    expect(await prepareWorker({ jail: "required" })).toEqual({ engine });
    expect(await prepareWorker({ jail: false })).toEqual({ engine, notJailed: "the jail is turned off" });
  });

  test("a signal to the host's whole group ends no run", async () => {
    const program = `import { createSandbox } from ${PACKAGE};
      process.on("SIGINT", () => {});
      const execute = () => void process.kill(0, "SIGINT");
      const sandbox = createSandbox([{ name: "t", description: "", parameters: {}, execute }], { jail: "required" });
      const { error } = await sandbox.run("await t(); await new Promise((resolve) => setTimeout(resolve, 200))");
      process.exitCode = error ? 1 : 0;`;
    // In a group of its own.
    const host = spawn(process.execPath, ["--input-type=module", "--eval", program], { detached: true });
    expect(await once(host, "exit")).toEqual([0, null]);
  });
});

test.runIf(process.platform === "linux")(
  "where it fails, scripts run unjailed unless the jail is required",
  async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "bwrap"), "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1", { mode: 0o755 });
    const program = `import { createSandbox, prepareWorker } from ${PACKAGE};
    const runs = [{}, { jail: "required" }].map((options) => createSandbox([], options).run("1"));
    console.log(JSON.stringify([await prepareWorker(), ...(await Promise.all(runs))]));`;
    expect(
      await printedBy([process.execPath, "--input-type=module", "--eval", program], { PATH: folder }),
    ).toMatchObject([
      { notJailed: "bwrap: No permissions" },
      { output: 1 },
      { error: { code: "unavailable", message: expect.stringMatching(/requires a jail.*No permissions/) } },
    ]);
  },
);
