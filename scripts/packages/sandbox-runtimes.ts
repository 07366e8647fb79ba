import assert from "node:assert/strict";
import { delimiter, dirname } from "node:path";
import type { Project } from "./project.ts";
import type { Runtime } from "./runtimes.ts";

const PROGRAM = `import { createSandbox } from "@toolshape/sandbox";
const parameters = { type: "object", properties: { id: { type: "string", pattern: "^[a-z]+$" } } };
const echo = { name: "echo", description: "", parameters, execute: (args) => args };
const sandbox = createSandbox([echo, { ...echo, name: "plain", parameters: { required: ["id"] } }], { memoryLimitMb: 16 });
const outcomes = [];
for (const code of [
  "const { id } = await tools.echo({ id: 'ok' }) as any; searchTools('echo').names[0] + new URL('a:' + id)",
  "const m = new Map(); while (true) m.set(m.size, [])",
  "await echo({ id: 'NO' })",
  "await plain({})",
  "const [first] = [1, 2].map(async () => null.a); let kept; for (let n = 0; n < 3e6; n++) kept = [n]; await echo({}); first.catch(() => 1)",
  "await new Promise((resolve) => setTimeout(resolve, 5)); (await echo({ big: 'x'.repeat(2e6) })).big.length",
]) {
  const { output, error } = await sandbox.run(code);
  outcomes.push(error?.code === "unavailable" ? error.message : (error?.code ?? output));
}
console.log(JSON.stringify(outcomes));`;
const WORKS = ["echoa:ok", "memory_limit", "invalid_arguments", "invalid_arguments", "unhandled_rejection", 2e6];

function check(title: string, runtime: string, project: Project, env: NodeJS.ProcessEnv, fault?: RegExp): void {
  project.write("program.js", PROGRAM);
  const outcomes = JSON.parse(project.runIn({ PATH: "", ...env }, runtime, "program.js"));
  if (fault) assert.match(outcomes[0], fault, title);
  else assert.deepEqual(outcomes, WORKS, title);
}

/** The sandbox, installed under one Node and run under another or Bun, works or says what to install. */
export function checkSandboxRuntimes(
  { node20, node22, node24, node26, bun }: Record<Runtime, string>,
  { on20, on22, on26 }: Record<"on20" | "on22" | "on26", Project>,
): void {
  check("Node 22", node22, on22, {});
  check("Node 24, installed under 22", node24, on22, {});
  check("Node 24, installed under 26", node24, on26, {});
  check("Node 26", node26, on26, {});
  check("Node 22 has no build, and finds 26 on PATH", node22, on26, { PATH: dirname(node26) });
  check("Node 22 has no build, and says so", node22, on26, {}, /Install Node 24.*has no build/s);
  check("Node 20 finds 24 on PATH", node20, on26, { PATH: [node20, node24].map(dirname).join(delimiter) });
  check("Node 20 alone says what to install", node20, on20, {}, /Install Node 24.*too old/s);
  check("Node 24 without isolated-vm says so", node24, on20, {}, /isolated-vm is not installed/);
  check("Bun finds Node on PATH", bun, on26, { PATH: dirname(node24) });
  check("Bun takes TOOLSHAPE_NODE", bun, on22, { TOOLSHAPE_NODE: node22 });
  check("Bun alone says what to install", bun, on26, {}, /Install Node 24.*no Node on PATH/s);
}
