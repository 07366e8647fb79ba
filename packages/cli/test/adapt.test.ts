import { validateToolsList } from "@toolshape/validator";
import { expect, test } from "vitest";
import { asCommand, ownServer, toolshape, write } from "./support/cli.ts";
import { connect } from "./support/gateway.ts";
import { inProcess } from "./support/in-process.ts";

const ZOD_SERVER = asCommand(ownServer("zod"));

test("adapt prints a list that check takes", async () => {
  expect((await inProcess(["check", "--target", "openai-strict", ...ZOD_SERVER])).code).toBe(1);
  const { code, stdout, stderr } = await inProcess(["adapt", "--target", "openai-strict", "--verbose", ...ZOD_SERVER]);
  expect([code, stderr]).toEqual([0, expect.stringContaining('pin.add, name: The tool is named "pin_add".')]);
  expect((await inProcess(["check", "-", "--target", "openai-strict"], { stdin: stdout })).code).toBe(0);
});

test("adapt names the tools to send without strict, and fails for one that is still refused", async () => {
  const tools = Array.from({ length: 21 }, (_, index) => ({ name: `t${index}`, inputSchema: { properties: {} } }));
  const many = await inProcess(["adapt", write("many.json", { tools }), "--target", "anthropic-strict"]);
  expect(many).toMatchObject({ code: 0, stderr: expect.stringMatching(/without "strict"\.\s+t20\n/) });
  const broken = write("broken.json", { tools: [{ name: "t", inputSchema: 5 }] });
  expect(await toolshape(["adapt", broken, "--target", "gemini"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("t is still refused"),
  });
});

test.each([
  ["openai-strict", "pin_add", { note: { omitted: true } }],
  ["anthropic-strict", "pin_add", {}],
  ["gemini", "pin.add", {}],
])("serve adapts a Zod server's tuple and record for %s, and maps calls back", async (target, name, withoutNote) => {
  const { client, call } = await connect(["--expose", "*", "--target", target, "--no-type-check", ...ZOD_SERVER]);
  const { tools } = await client.listTools();
  expect(tools).toMatchObject([{ name }]);
  expect(validateToolsList({ tools }, { targets: [target] }).tools[0].issues).toEqual([]);

  const received = async (args) => JSON.parse((await call(name, args)).content[0].text);
  const sent = { at: [1.5, "north"], labels: '{"size":2}' };
  const meant = { at: [1.5, "north"], labels: { size: 2 } };
  expect(await received({ ...sent, ...withoutNote })).toEqual(meant);
  expect(await received({ ...sent, note: null })).toEqual({ ...meant, note: null });
  expect(await call(name, { ...sent, at: ["north", "east"], note: null })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("// ❌ expected number") }],
  });
});
