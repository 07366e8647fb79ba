import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { COMPILE_CACHE } from "@toolshape/testing/on-node";
import { fromRoot } from "@toolshape/testing/paths";

/** What an example prints. It gets only these variables, so a developer's own key never takes a test online. */
export async function runExample(file, env = {}, args = []) {
  const program = fromRoot("packages/examples/src", file);
  return (await promisify(execFile)(process.execPath, [program, ...args], { env: { ...COMPILE_CACHE, ...env } }))
    .stdout;
}
