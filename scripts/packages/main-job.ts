import assert from "node:assert/strict";
import type { Project } from "./project.ts";

export const SERVER = "@modelcontextprotocol/server-filesystem@2026.8.31";

/** An installed `toolshape` prints a real server's declarations, and runs a type-checked script against it. */
export function doMainJob(project: Project, runtime?: string): void {
  const bin = "node_modules/.bin/toolshape";
  const toolshape = (...args: string[]): string =>
    runtime ? project.run(runtime, bin, ...args) : project.run(bin, ...args);
  const server = ["--", "node_modules/.bin/mcp-server-filesystem", "."];
  project.write("numbers.txt", "1 2 3");
  project.write(
    "script.ts",
    `const { content } = await read_text_file({ path: "numbers.txt" });
     return content.split(" ").reduce((sum: number, word) => sum + Number(word), 0);`,
  );
  assert.match(toolshape("types", ...server), /declare function read_text_file\(/);
  assert.equal(toolshape("run", "script.ts", "--type-check", ...server), "6\n");
  assert.match(toolshape("render", ...server), /mcp__secure_filesystem_server__read_text_file\(/);
  assert.match(toolshape("check", ...server), /^chatgpt: 14 tools/m);
  assert.match(toolshape("report", "-o", "-", ...server), /^<!doctype html>/);
}
