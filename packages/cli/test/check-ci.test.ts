import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { asCommand, folder, ownServer, toolshape, write } from "./support/cli.ts";
import { inProcess } from "./support/in-process.ts";

const toolWith = (name, properties) => ({ name, description: "A tool.", inputSchema: { type: "object", properties } });
const untyped = (name) => toolWith(name, { ids: { type: "array" } });
const read = (name) => readFileSync(join(folder, name), "utf8");
const check = (tools, ...flags) =>
  inProcess(["check", "-", "--target", "openai", ...flags], { stdin: JSON.stringify({ tools }) });

test("--ignore leaves out a code, for all tools or for one", async () => {
  const tools = [untyped("a"), untyped("b")];
  expect((await check(tools, "--ignore", "missing_items")).code).toBe(0);
  const { code, stdout, stderr } = await check(tools, "--ignore", "missing_items:a", "--ignore", "missing_items:c");
  expect(code).toBe(1);
  expect(stdout).toContain("2 tools, 1 refused, 1 fine");
  expect(stderr).toContain("--ignore missing_items:c matches no finding");
  expect(await check(tools, "--ignore", "missing_itmes")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Did you mean missing_items?"),
  });
});

test("a saved list keeps its servers apart", async () => {
  const tools = ["a", "b", "a"].map((namespace, index) => ({ ...toolWith(index < 2 ? "find" : "tag", {}), namespace }));
  expect((await check(tools, "--target", "chatgpt,codex")).code).toBe(0);
  tools[2].inputSchema = untyped("").inputSchema;
  const { stdout } = await inProcess(["check", write("saved.json", tools), "--target", "openai", "--format", "github"]);
  expect(stdout).toMatch(/^::error file=saved.json,line=26,.*::a\.tag, inputSchema/);
});

test("report never writes over its source", async () => {
  const before = read(write("tools.json", [untyped("a")]));
  const result = await toolshape(["report", "tools.json", "-o", join(folder, "tools.json")]);
  expect([result.code, read("tools.json")]).toEqual([2, before]);
});

describe("a baseline", () => {
  const VERSION_1 = join(import.meta.dirname, "stored/baseline-1.json");

  test("is written with its version, and keeps the findings of other targets", async () => {
    expect((await check([untyped("tag")], "--baseline", "new.json", "--update-baseline")).code).toBe(0);
    expect(JSON.parse(read("new.json"))).toEqual(JSON.parse(readFileSync(VERSION_1, "utf8")));
    await inProcess(["check", write("tag.json", [untyped("tag")]), "--baseline", "new.json", "--update-baseline"]);
    expect(read("new.json")).toContain("missing_items");
  });

  test("of version 1 accepts its findings wherever the tool stands, and no new one", async () => {
    const { code, stdout } = await check([untyped("other"), untyped("tag")], "--baseline", VERSION_1);
    expect(code).toBe(1);
    expect(stdout).toContain("other  inputSchema/properties/ids");
    expect(stdout).toContain("2 tools, 1 refused, 1 fine");
  });

  test.each([
    [{ version: 2, findings: [] }, "format version 2"],
    [{ tools: [] }, "is not a baseline"],
  ])("%j is refused and left as it is", async (content, message) => {
    const before = read(write("kept.json", content));
    const result = await check([untyped("tag")], "--baseline", "kept.json", "--update-baseline");
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(read("kept.json")).toBe(before);
  });
});

test.each([
  ["--max-warnings", "0", "1", "too_many_warnings"],
  ["--max-tokens", "20", "200", "too_many_tokens"],
])("%s fails only past its limit", async (flag, low, high, code) => {
  const tools = [toolWith("a", { word: { type: "string", pattern: "(?=a)" } })];
  const failed = await check(tools, flag, low, "--format", "json");
  expect([failed.code, JSON.parse(failed.stdout)]).toMatchObject([1, { valid: false, issues: [{ code }] }]);
  expect((await check(tools, flag, high)).code).toBe(0);
});

test("an empty list is not fine", async () => {
  expect(await check([], "--format", "github")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^::error title=empty_list::/),
  });
});

test("a union that the SDK lists as an empty object is not fine", async () => {
  const { stdout } = await inProcess(["check", ...asCommand(ownServer("union"))]);
  expect(stdout).toMatch(/empty_input.*\n {2}draw .*\n.*z\.discriminatedUnion/);
  expect(stdout).toContain("1 degraded, 1 fine");
});

test("--fix keeps the digits of long integers", async () => {
  const stdin =
    '[{"name":"a","inputSchema":{"type":"object","properties":{"id":{"type":"array","default":[1234567890123456789]}}}}]';
  const { stdout } = await inProcess(["check", "-", "--target", "openai", "--fix"], { stdin });
  expect(stdout).toMatch(/\b1234567890123456789\n.*"items"/s);
});

test("--fix refuses to multiply a list, and prints none of it", async () => {
  const level = (index) => {
    const next = index < 7 ? { $ref: `#/$defs/L${index + 1}` } : { type: "string", description: "x".repeat(140) };
    return [`L${index}`, { type: "object", properties: { left: next, right: next } }];
  };
  const $defs = Object.fromEntries(Array.from({ length: 8 }, (_, index) => level(index)));
  const inputSchema = { type: "object", properties: { tree: { $ref: "#/$defs/L0" } }, $defs };
  const stdin = JSON.stringify(Array.from({ length: 60 }, (_, index) => ({ name: `t${index}`, inputSchema })));
  const result = await inProcess(["check", "-", "--target", "gemini", "--fix"], { stdin });
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("over 2 MB") });
});
