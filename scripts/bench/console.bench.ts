import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createSandbox } from "@toolshape/sandbox";
import { openStore } from "@toolshape/store";
import { launchChromium } from "@toolshape/testing/chromium";
import { CLI } from "@toolshape/testing/gateway";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { interleave, publish } from "./harness.ts";

const RUNS = 10_000;

const folder = mkdtempSync(join(tmpdir(), "toolshape-console-"));
const file = join(folder, "store.db");
const store = await openStore(file);
const sandbox = createSandbox([{ name: "oldest", description: "", parameters: {}, execute: () => 1 }], { store });
const oldest = await sandbox.run("return oldest({})");
for (let n = 1; n < RUNS; n++) {
  // A run that is aborted at once needs no worker, and gets a record like any other.
  await sandbox.run("", { signal: AbortSignal.abort() });
  await nextTurn();
}
await store.close();

const command = spawn(process.execPath, [CLI, "console", "--no-browser", "--store", file]);
process.once("exit", () => command.kill());
let link: string | undefined;
while (!link) link = /http\S+#pair=\w+/.exec(String(await once(command.stderr, "data")))?.[0];
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(link);
await page.getByText("Nothing is waiting").waitFor();

const opening = (place: string, selector: string) => async () => {
  await page.goto(new URL(`#${place}`, link).href);
  // Playwright's own waiting looks only twice a second.
  await page.evaluate(`(async () => {
    while (!document.querySelector("${selector}")) await new Promise(requestAnimationFrame);
  })()`);
};
const times = await interleave(
  {
    "The history": opening("view=history", "a.run"),
    "A filter that only the oldest run passes": opening("view=history&tool=oldest", "a.run"),
    "The oldest run": opening(`run=${oldest.id}`, ".timeline"),
  },
  { rounds: 5, warmUp: 0, before: () => page.goto("about:blank") },
);
await browser.close();
command.kill();
await once(command, "close");
rmSync(folder, { recursive: true });

const rows = Object.entries(times).map(([view, ms]) => [view, `${ms.toFixed(0)} ms`]);
publish(
  "console",
  `From a blank tab in Chromium until the console shows it, with 10,000 runs in a SQLite file.

${markdownTable(["View", "Time"], rows)}`,
);
