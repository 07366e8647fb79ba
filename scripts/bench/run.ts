// Usage: npm run bench -- [NAME…] [--write]. Without a name, runs every scripts/bench/NAME.bench.ts.
import { spawnSync } from "node:child_process";
import { globSync } from "node:fs";
import { basename, join } from "node:path";

const words = process.argv.slice(2);
const flags = words.filter((word) => word.startsWith("--"));
const chosen = words.filter((word) => !word.startsWith("--"));
const known = globSync("*.bench.ts", { cwd: import.meta.dirname }).map((file) => basename(file, ".bench.ts"));

for (const name of chosen.length > 0 ? chosen : known.sort()) {
  if (!known.includes(name)) throw new Error(`No benchmark is named ${name}. There are: ${known.join(", ")}.`);
  console.log(`\n## ${name}\n`);
  // The peers that run isolated-vm in their own process need this flag.
  const args = ["--no-node-snapshot", "--expose-gc", join(import.meta.dirname, `${name}.bench.ts`), ...flags];
  if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
