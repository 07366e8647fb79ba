import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { publish } from "./harness.ts";
import { contenders } from "./sandbox-contenders.ts";

const script = join(import.meta.dirname, "sandbox-waiting.ts");

const rows = Object.keys(contenders).map((name) => {
  const { stdout } = spawnSync(process.execPath, ["--no-node-snapshot", script, name], { encoding: "utf8" });
  return [name, ...(stdout ? JSON.parse(stdout) : ["crashed", "", "", ""])];
});

publish(
  "waiting",
  `1,000 scripts start at once, and each waits 5 s for a tool. Meanwhile \`return 1\` is run four times a second. Memory is the
peak of all processes' resident sets together. A library is stopped after 30 s, or at 3,000 MB.

${markdownTable(["Library", "Answered", "Seconds", "MB", "Slowest `return 1`, ms"], rows)}`,
);
