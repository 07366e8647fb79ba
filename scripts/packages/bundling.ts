import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fencesOf } from "@toolshape/testing/markdown-fences";
import { fromRoot } from "@toolshape/testing/paths";
import type { Project } from "./project.ts";

const APP = `import { createSandbox } from "@toolshape/sandbox";
const double = { name: "double", description: "", parameters: { required: ["n"] }, execute: ({ n }) => 2 * n };
createSandbox([double]).run("double({ n: 21 })").then(({ output, error }) => console.log(error?.message ?? output));`;

/** The manual's esbuild recipe works, and a bundle that includes the sandbox names the cause of its failure. */
export async function checkBundling(project: Project): Promise<void> {
  await project.run("npm", "install", "@toolshape/sandbox", "esbuild");
  project.write("app.ts", APP);
  const fences = fencesOf(readFileSync(fromRoot("wiki/troubleshooting.md"), "utf8"));
  const recipe = fences.find(({ code }) => code.startsWith("npx esbuild"))?.code as string;
  const printedAfter = async (command: string, file: string): Promise<string> => {
    await project.run("sh", "-c", command);
    return project.run("node", file);
  };
  assert.equal(await printedAfter(recipe, "out/app.js"), "42\n");
  for (const [format, file] of [
    ["esm", "out/whole.mjs"],
    ["cjs", "out/whole.cjs"],
  ] as const) {
    const command = `npx esbuild app.ts --bundle --platform=node --format=${format} --outfile=${file}`;
    assert.match(await printedAfter(command, file), /^The sandbox's worker is missing/);
  }
}
