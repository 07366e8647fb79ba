import { fixToolsList, validateToolsList } from "@toolshape/validator";
import { expect, test } from "vitest";
import { LIBRARY, toolshape, write } from "./support/cli.ts";
import { inProcess } from "./support/in-process.ts";

const toolNamed = (name) => ({
  name,
  description: "Tag things.",
  inputSchema: { type: "object", properties: { ids: { type: "array", uniqueItems: true } } },
});
const list = { tools: Array.from({ length: 8 }, (_, index) => toolNamed(`tag_${index}`)) };
const file = write("tags.json", list);

test("errors give exit code 1, with repeats grouped and minor findings only counted", async () => {
  const { code, stdout } = await inProcess(["check", file, "--target", "openai", "--target", "chatgpt"]);
  expect(code).toBe(1);
  expect(stdout.match(/^error .*\(openai\)/gm)).toHaveLength(1);
  expect(stdout).toContain("tag_0  inputSchema/properties/ids");
  expect(stdout).toContain("… and 3 more");
  expect(stdout).toMatch(/^openai: 8 tools, 8 refused/m);
  expect(stdout).toMatch(/^chatgpt: .*minor findings/m);
  expect(stdout).not.toContain("uniqueItems");
  expect((await inProcess(["check", file, "--verbose"])).stdout).toMatch(/uniqueItems.*tag_7/s);
});

test("a list without errors gives exit code 0", async () => {
  expect((await inProcess(["check", LIBRARY, "--target", "mcp,anthropic"])).code).toBe(0);
});

test("--format json is the function's result", async () => {
  const { stdout } = await inProcess(["check", file, "--target", "openai", "--format", "json"]);
  expect(JSON.parse(stdout)).toEqual(validateToolsList(list, { targets: ["openai"] }));
});

test("--format github annotates the line, and a name cannot start a command", async () => {
  const hostile = write("a,b.json", [toolNamed("x\n::add-mask::100%")]);
  const { stdout } = await inProcess(["check", hostile, "--target", "openai", "--format", "github"]);
  for (const line of stdout.trimEnd().split("\n")) expect(line).toMatch(/^::error file=a%2Cb\.json,line=\d+,title=/);
  expect(stdout).toMatch(/line=8,.*::x%0A::add-mask::100%25, inputSchema\/properties\/ids/);
});

test("--fix writes the fixed list in the shape that it came in", async () => {
  const { tools } = fixToolsList(list, { targets: ["openai"] });
  const fix = (name) => inProcess(["check", name, "--target", "openai", "--fix"]);
  const { code, stdout, stderr } = await fix(file);
  expect({ code, list: JSON.parse(stdout) }).toEqual({ code: 0, list: { tools } });
  expect(stderr).toContain("8 changes");

  const asFunction = ({ inputSchema, ...rest }) => ({
    type: "function",
    function: { ...rest, parameters: inputSchema },
  });
  expect(JSON.parse((await fix(write("functions.json", list.tools.map(asFunction)))).stdout)).toEqual(
    tools.map(asFunction),
  );
});

test("colour follows NO_COLOR", async () => {
  const check = async (env) => (await toolshape(["check", file], { env })).stdout;
  expect(await check({ FORCE_COLOR: "1", NO_COLOR: undefined })).toContain("\x1b[");
  expect(await check({ FORCE_COLOR: undefined, NO_COLOR: "1" })).not.toContain("\x1b[");
});
