// What only a whole program shows. These run the built package.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { workersOf } from "@toolshape/testing/processes";
import { expect, onTestFinished, test, vi } from "vitest";

const PACKAGE = new URL("../../dist/index.js", import.meta.url).href;
const hasProc = existsSync("/proc/self/stat");

const argumentsFor = (program: string) => [
  "--input-type=module",
  "--eval",
  `import { createSandbox } from "${PACKAGE}";
  import { subscribe } from "node:diagnostics_channel";
  import { createRequire } from "node:module";
  const children = [];
  subscribe("child_process", (message) => children.push(message.process));
  const loaded = (name) => Object.keys(createRequire(import.meta.url).cache).some((file) => file.includes(name));
  const tool = (execute) => ({ name: "t", description: "", parameters: { type: "object" }, execute });
  ${program}`,
];

async function printedBy(program: string, env = {}) {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, argumentsFor(program), {
    env: { ...process.env, ...env },
  });
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

function isAlive(pid: number): boolean {
  // Where nothing reaps orphans, a dead one stays as a zombie.
  return existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
}

test("a program exits by itself, never loads isolated-vm, and loads Ajv on the first call", async () => {
  const printed = await printedBy(`
    const sandbox = createSandbox([tool(() => 1)]);
    const workersBefore = children.length;
    await sandbox.run("1");
    const ajvBefore = loaded("ajv");
    await sandbox.run("t()");
    console.log(JSON.stringify({ workersBefore, ajvBefore, ajv: loaded("ajv"), native: loaded("isolated-vm") }))`);
  expect(printed).toEqual({ workersBefore: 0, ajvBefore: false, ajv: true, native: false });
});

test.runIf(hasProc).each([
  ["idle", "await t()"],
  ["in an endless loop", "t(); await new Promise((resolve) => setTimeout(resolve, 50)); while (true) {}"],
])("a worker that is %s dies with its host", async (_, script) => {
  const program = `setInterval(() => {}, 1000);
    const report = () => void setTimeout(() => console.log("ready"), 300);
    await createSandbox([tool(report)], { timeout: Infinity }).run(${JSON.stringify(script)})`;
  const host = spawn(process.execPath, argumentsFor(program));
  await once(host.stdout, "data");
  const [{ pid: worker }] = await workersOf(host.pid);
  expect(isAlive(worker)).toBe(true);
  host.kill("SIGKILL");
  await vi.waitUntil(() => !isAlive(worker), 60_000);
});

test.runIf(hasProc)("a worker gets none of the host's environment but its time zone", async () => {
  const program = `setInterval(() => {}, 1000); await createSandbox([]).run("1"); console.log("ready")`;
  const env = { ...process.env, API_TOKEN: "sesame", TZ: "Asia/Tokyo" };
  const host = spawn(process.execPath, argumentsFor(program), { env });
  onTestFinished(() => void host.kill());
  await once(host.stdout, "data");
  const [{ pid: worker }] = await workersOf(host.pid);
  // The jail adds the working folder.
  expect(readFileSync(`/proc/${worker}/environ`, "utf8").replace("PWD=/\0", "")).toBe("TZ=Asia/Tokyo\0");
});

test("TOOLSHAPE_NODE names the worker's Node, and a wrong one is explained", async () => {
  const program = `console.log(JSON.stringify(await createSandbox([]).run("1")))`;
  expect(await printedBy(program, { TOOLSHAPE_NODE: process.execPath })).toMatchObject({ output: 1 });
  expect((await printedBy(program, { TOOLSHAPE_NODE: "no-such-node" })).error).toEqual({
    code: "unavailable",
    message: expect.stringMatching(/"no-such-node" does not run.*TOOLSHAPE_NODE/),
  });
});
