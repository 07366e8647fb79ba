import assert from "node:assert/strict";
import type { Project } from "./project.ts";

const PROGRAM = `import { createSandbox, prepareWorker } from "@toolshape/sandbox";
const parameters = { type: "object", properties: { id: { type: "string", pattern: "^[a-z]+$" } } };
const echo = { name: "echo", description: "", parameters, execute: (args) => args };
const sandbox = createSandbox([echo, { ...echo, name: "plain", parameters: { required: ["id"] } }], { memoryLimitMb: 16 });
const outcomes = [(await prepareWorker()).engine];
for (const code of [
  "const { id } = await tools.echo({ id: 'ok' }) as any; searchTools('echo').names[0] + new URL('a:' + id)",
  "const m = new Map(); while (true) m.set(m.size, [])",
  "const f = () => 1 + f(); f()",
  "await echo({ id: 'NO' })",
  "await plain({})",
  "Promise.reject(new Error('lost')); return 1",
  "await new Promise((resolve) => setTimeout(resolve, 5)); (await echo({ big: 'x'.repeat(2e6) })).big.length.toLocaleString('de')",
]) {
  const { output, error } = await sandbox.run(code);
  outcomes.push(error?.code ?? output);
}
console.log(JSON.stringify(outcomes));
// An idle worker that held the program open would show here.
setTimeout(() => process.exit(1), 30_000).unref();`;

const OUTCOMES = `echoa:ok memory_limit stack_overflow invalid_arguments invalid_arguments unhandled_rejection
  2.000.000`.split(/\s+/);

/** The installed sandbox works on this runtime, with no other on PATH, and takes this engine. */
export async function checkEngine(project: Project, runtime: string, engine: string, env = {}): Promise<void> {
  project.write("program.js", PROGRAM);
  const printed = await project.runIn({ PATH: "", ...env }, runtime, "program.js");
  assert.deepEqual(JSON.parse(printed), [engine, ...OUTCOMES], `${runtime} in ${project.folder}`);
}
