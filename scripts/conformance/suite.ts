import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { installOnDemand } from "@toolshape/testing/on-demand";

const RELEASES = {
  stable: "npm:@modelcontextprotocol/conformance@0.1.16",
  // Only the prerelease knows the protocol of 2026.
  next: "npm:@modelcontextprotocol/conformance@0.2.0-alpha.12",
};
export type Release = keyof typeof RELEASES;

const { folder } = installOnDemand("conformance", RELEASES);

/** Runs the suite's command line, and gives all that it printed. A failure throws. */
export async function conformance(release: Release, args: string[]): Promise<string> {
  const program = join(folder, "node_modules", release, "dist/index.js");
  const words = ["--import", import.meta.resolve("./on-loopback.ts"), program, ...args];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, words, { cwd: folder, timeout: 120_000 });
  return stdout + stderr;
}

/** Prints one scenario's outcome. A failure sets the exit code. */
export async function checkScenario(
  label: string,
  release: Release,
  side: "client" | "server",
  scenario: string,
  flags: string[],
): Promise<void> {
  try {
    const output = await conformance(release, [side, "--scenario", scenario, ...flags]);
    console.log(`ok      ${label}: ${scenario} (${/Passed: .*/.exec(output)?.[0]})`);
  } catch (error) {
    const { stdout, stderr } = error as { stdout: string; stderr: string };
    console.error(`FAILED  ${label}: ${scenario}\n${stdout}${stderr}`);
    process.exitCode = 1;
  }
}
