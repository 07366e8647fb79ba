import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { apiDocuments } from "@toolshape/testing/api-documents";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { installOnDemand } from "@toolshape/testing/on-demand";
import { fromRoot } from "@toolshape/testing/paths";
import { median, publish } from "./harness.ts";

const ROUNDS = 3;
/** Each process says what it has used as it ends. */
const METER = `import { writeSync } from "node:fs"; process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

const peer = installOnDemand("openapi-peer", { "openapi-typescript": "7.13.0", typescript: "5.9.3" });

/** Nothing, if the program refuses the document. */
function measure(words: string[]): { seconds: number; megabytes: number } | undefined {
  const meter = ["--import", `data:text/javascript,${encodeURIComponent(METER)}`];
  const env = { ...process.env, REDOCLY_TELEMETRY: "off" };
  const runs = Array.from({ length: ROUNDS }, () =>
    spawnSync(process.execPath, [...meter, ...words], { env, stdio: ["ignore", "ignore", "ignore", "pipe"] }),
  );
  if (runs.some(({ status }) => status !== 0)) return undefined;
  const usages: NodeJS.ResourceUsage[] = runs.map(({ output }) => JSON.parse(String(output[3])));
  return {
    seconds: median(usages.map(({ userCPUTime, systemCPUTime }) => (userCPUTime + systemCPUTime) / 1e6)),
    megabytes: median(usages.map(({ maxRSS }) => (maxRSS * 1024) / 1e6)),
  };
}

const rows = Array.from(apiDocuments(), ([name, path]) => {
  const ours = measure([fromRoot("packages/cli/bin/toolshape.js"), "types", "--openapi", path]);
  if (!ours) throw new Error(`toolshape types failed on ${path}.`);
  const theirs = measure([join(peer.folder, "node_modules/openapi-typescript/bin/cli.js"), path]);
  const ratios = theirs ? [theirs.seconds / ours.seconds, theirs.megabytes / ours.megabytes] : [];
  const [time = "refuses it", memory = ""] = ratios.map((ratio) => `${ratio.toFixed(2)}×`);
  return [name, ours.seconds.toFixed(2), ours.megabytes.toFixed(0), time, memory];
});

publish(
  "openapi",
  `\`toolshape types --openapi\` as a whole process: its CPU time and its peak memory, each the median of ${ROUNDS} runs. The last
columns are what openapi-typescript 7.13.0 takes for the same document, over ours.

${markdownTable(["Document", "CPU s", "MB", "Peer's CPU", "Peer's memory"], rows)}`,
);
