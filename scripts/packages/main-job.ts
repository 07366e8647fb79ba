import assert from "node:assert/strict";
import { join } from "node:path";
import { fromRoot } from "@toolshape/testing/paths";
import type { Project } from "./project.ts";

/** The real filesystem server, as a command. */
export const SERVER: [string, ...string[]] = [
  process.execPath,
  join(fromRoot("packages/cli/node_modules"), "@modelcontextprotocol/server-filesystem/dist/index.js"),
  ".",
];

export const SCRIPT = `const { content } = await read_text_file({ path: "numbers.txt" });
  return content.split(" ").reduce((sum: number, word) => sum + Number(word), 0);`;

const INSTALLED = ["node_modules/.bin/toolshape"];

function toolshape(project: Project, [command = "", ...first]: string[], ...args: string[]): Promise<string> {
  return project.run(command, ...first, ...args, "--", ...SERVER);
}

/** Runs a type-checked script against the server's tools. */
export async function doMainJob(project: Project, command = INSTALLED): Promise<void> {
  project.write("numbers.txt", "1 2 3");
  project.write("script.ts", SCRIPT);
  assert.equal(await toolshape(project, command, "run", "script.ts", "--type-check"), "6\n");
}

/** The commands that need no sandbox. */
export async function readServer(project: Project, command = INSTALLED): Promise<void> {
  assert.match(await toolshape(project, command, "types"), /declare function read_text_file\(/);
  assert.match(await toolshape(project, command, "render"), /mcp__secure_filesystem_server__read_text_file\(/);
  assert.match(await toolshape(project, command, "check"), /^chatgpt: 14 tools/m);
  assert.match(await toolshape(project, command, "report", "-o", "-"), /^<!doctype html>/);
}
