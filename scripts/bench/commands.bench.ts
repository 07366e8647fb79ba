import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI } from "@toolshape/testing/gateway";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { realServers, referencePath } from "@toolshape/testing/reference-data";
import { interleave, median, publish } from "./harness.ts";

// Says how to get the data, where it is missing.
referencePath("servers");
const real = realServers().flatMap((server) => server.tools);
const folder = mkdtempSync(join(tmpdir(), "toolshape-bench-"));

function listOf(length: number): string {
  const tools = Array.from({ length }, (_, index) => {
    const tool = real[index % real.length];
    return { ...tool, name: `${tool?.name.slice(0, 40)}_${index}` };
  });
  const path = join(folder, `${length}.json`);
  writeFileSync(path, JSON.stringify({ tools }));
  return path;
}

const TELLS_PEAK = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

/** Runs a command, and gives its peak memory in megabytes. */
function toolshape(...args: string[]): number {
  const { status, stderr } = spawnSync(process.execPath, ["--import", TELLS_PEAK, CLI, ...args], { encoding: "utf8" });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return (Number(/\d+\s*$/.exec(stderr)) * 1024) / 1e6;
}

const [thousand, tenThousand] = [listOf(1_000), listOf(10_000)];
const times = await interleave(
  {
    check: () => toolshape("check", thousand, "--target", "all"),
    report: () => toolshape("report", thousand, "-o", join(folder, "report.html")),
  },
  { rounds: 5, warmUp: 1 },
);
const peak = median([1, 2, 3].map(() => toolshape("check", tenThousand, "--target", "all")));
rmSync(folder, { recursive: true });

publish(
  "commands",
  `Whole commands on long lists, made by repeating the ${real.length} real tools under new names.

${markdownTable(
  ["Workload", "Result", "Aim"],
  [
    ["`check --target all`, 1,000 tools", `${times.check.toFixed(0)} ms`, ""],
    ["`report`, over that", `${(times.report / times.check).toFixed(1)}×`, "3× or less"],
    ["`check --target all`, 10,000 tools, peak memory", `${peak.toFixed(0)} MB`, "600 MB or less"],
  ],
)}`,
);
