import assert from "node:assert/strict";
import type { Project } from "./project.ts";

export const SERVER = "@modelcontextprotocol/server-filesystem@2026.8.31";

/** The installed `toolshape`, with the real filesystem server as its source. */
function commandIn(project: Project, runtime?: string): (...args: string[]) => string {
  const bin = "node_modules/.bin/toolshape";
  const server = ["--", "node_modules/.bin/mcp-server-filesystem", "."];
  return (...args) => (runtime ? project.run(runtime, bin, ...args, ...server) : project.run(bin, ...args, ...server));
}

/** Every command that needs no sandbox. */
export function readServer(project: Project, runtime?: string): void {
  const toolshape = commandIn(project, runtime);
  assert.match(toolshape("types"), /declare function read_text_file\(/);
  assert.match(toolshape("render"), /mcp__secure_filesystem_server__read_text_file\(/);
  assert.match(toolshape("check"), /^chatgpt: 14 tools/m);
  assert.match(toolshape("report", "-o", "-"), /^<!doctype html>/);
}

/** Reads the server's tools, and runs a type-checked script against them. */
export function doMainJob(project: Project, runtime?: string): void {
  readServer(project, runtime);
  project.write("numbers.txt", "1 2 3");
  project.write(
    "script.ts",
    `const { content } = await read_text_file({ path: "numbers.txt" });
     return content.split(" ").reduce((sum: number, word) => sum + Number(word), 0);`,
  );
  assert.equal(commandIn(project, runtime)("run", "script.ts", "--type-check"), "6\n");
}
