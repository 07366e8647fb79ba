import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fencesOf } from "@toolshape/testing/markdown-fences";
import type { PublishedPackage } from "@toolshape/testing/published-packages";
import type { Project } from "./project.ts";

const readmeOf = ({ folder }: PublishedPackage): string => readFileSync(join(folder, "README.md"), "utf8");

/** What a package's README tells people to install. */
export function installLineOf(library: PublishedPackage): string[] {
  const words = /^npm install (.+)$/m
    .exec(readmeOf(library))?.[1]
    ?.replace(/\s*#.*/, "")
    .split(" ");
  assert(words?.includes(library.name), `The README of ${library.name} has no line that installs it.`);
  return words as string[];
}

/** Runs the README's first JavaScript example, and compares its output with the one shown under it. */
export async function runExample(library: PublishedPackage, project: Project): Promise<void> {
  const fences = fencesOf(readmeOf(library));
  const position = fences.findIndex(({ language }) => language === "js");
  const [example, next] = fences.slice(position);
  assert(example && position !== -1, `The README of ${library.name} has no js example.`);
  project.write("example.js", example.code);
  const output = await project.run("node", "example.js");
  if (next?.followsFence && next.language === "text") assert.equal(output.trimEnd(), next.code.trimEnd());
}
