import { expect, test } from "vitest";
import { printable, printableJson } from "../src/terminal/text.ts";
import { write } from "./support/cli.ts";
import { inProcess } from "./support/in-process.ts";
import { recorder } from "./support/recorder.ts";

const STEERS = /(?![\n\t])\p{Cc}|^\s*::|##\[/mu;
const { command } = recorder();
const failing = [
  "--",
  process.execPath,
  "-e",
  String.raw`console.error("\x07\n::error::forged\r##[error]"); process.exit(1)`,
];
const script = write("say.ts", "const said = await delete_all({}); console.log(said); return said");

test.each([
  [["list", ...command]],
  [["types", ...command]],
  [["types", "--module", ...command]],
  [["render", ...command]],
  [["render", "--target", "harmony", ...command]],
  [["check", "--target", "all", "--verbose", ...command]],
  [["check", "--target", "all", "--format", "json", ...command]],
  [["check", "--target", "all", "--fix", ...command]],
  [["call", "delete-all", ...command]],
  [["call", "fail", ...command]],
  [["run", script, ...command]],
  [["types", ...failing]],
])("a server's text stays text in the output of %j", async (args) => {
  const { stdout, stderr } = await inProcess(args);
  expect(stdout + stderr).toContain("forged");
  expect(stdout).not.toMatch(STEERS);
  expect(stderr).not.toMatch(STEERS);
});

test("ordinary text stays as it is, and JSON keeps its value", () => {
  const ordinary = "std::vector at [::1]\r\n\t## [title]";
  expect(printable(ordinary)).toBe(ordinary);
  const value = { "\x7f\x9b": "\\##[error] ##vso[task]" };
  expect(JSON.parse(printableJson(JSON.stringify(value)))).toEqual(value);
});
