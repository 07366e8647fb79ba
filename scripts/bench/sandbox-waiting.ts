// Has one library run 1,000 scripts that each wait 5 s, and prints the cells of its row.
import { writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { residentMegabytes } from "@toolshape/testing/processes";
import { type ContenderName, contenders, quietly } from "./sandbox-contenders.ts";

const SCRIPTS = 1000;
const MOST = { ms: 30_000, megabytes: 3000 };

const { prefix, prepare } = contenders[process.argv[2] as ContenderName];

await quietly(async () => {
  const run = await prepare([{ name: "slow", execute: ({ n }) => sleep(5000, n) }]);
  await run("return 1");
  const began = performance.now();
  const seen = { answered: 0, ended: 0, ms: 0, megabytes: 0, slowest: 0 };
  for (let n = 0; n < SCRIPTS; n++) {
    void run(`return await ${prefix}slow({ n: ${n} })`)
      .catch(() => undefined)
      .then((output) => {
        if (output === n) seen.answered++;
        seen.ended++;
        seen.ms = performance.now() - began;
      });
  }
  while (seen.ended < SCRIPTS && performance.now() - began < MOST.ms && seen.megabytes < MOST.megabytes) {
    await sleep(250);
    const asked = performance.now();
    const output = await Promise.race([run("return 1").catch(() => undefined), sleep(MOST.ms)]);
    seen.slowest = Math.max(seen.slowest, output === 1 ? performance.now() - asked : Infinity);
    seen.megabytes = Math.max(seen.megabytes, await residentMegabytes(process.pid));
  }
  const slowest = seen.slowest === Infinity ? "failed" : seen.slowest.toFixed(0);
  writeSync(
    1,
    JSON.stringify([String(seen.answered), (seen.ms / 1000).toFixed(1), seen.megabytes.toFixed(0), slowest]),
  );
});
// An orderly exit can hang in isolated-vm.
process.kill(process.pid, "SIGKILL");
