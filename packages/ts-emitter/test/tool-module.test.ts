import { compile } from "@toolshape/testing/compile";
import { generateTools } from "@toolshape/testing/generated-tools";
import { hasReferenceData, realServers } from "@toolshape/testing/reference-data";
import { expect, test } from "vitest";
import { generateToolModule } from "../src/index.ts";
import { NUMBER, object, requiring, STRING } from "./support.ts";

const STRICTEST = { noUnusedLocals: true, noUnusedParameters: true, erasableSyntaxOnly: true, declaration: true };

function errorsOf(tools, main = "") {
  const errors = compile({ "tools.ts": generateToolModule(tools), "main.ts": main }, { compilerOptions: STRICTEST });
  return errors.map(({ file, line, message }) => `${file}:${line} ${message}`);
}

test("types stand under the tools' own names, and the client takes only what a tool does", () => {
  const tools = [
    { name: "get-sum", inputSchema: requiring({ a: NUMBER }), outputSchema: requiring({ sum: NUMBER }) },
    { name: "delete", inputSchema: object({}) },
  ];
  const main = `import { createClient, type GetSumArgs, type Tools } from "./tools.js";
    const client = createClient({ callTool: async (_call, _options?: { timeout: number }) => ({}) });
    const args: Tools["get-sum"]["args"] = { a: 1 } satisfies GetSumArgs;
    export const sum: number = (await client["get-sum"](args, { timeout: 1 })).sum;
    export const text: string | undefined = (await client.delete()).content[0]?.text;
    // @ts-expect-error
    await client["get-sum"]({ a: "1" });
    // @ts-expect-error
    await client["get-sum"]();`;
  expect(errorsOf(tools, main)).toEqual([]);
});

test("each of several servers has its own table and client", () => {
  const tools = ["git-hub", "fs"].map((namespace) => ({
    namespace,
    name: "search",
    inputSchema: object({ q: STRING }),
  }));
  const main = 'export { createFsClient, createGitHubClient, type FsSearchArgs, type GitHubTools } from "./tools.js";';
  expect(errorsOf(tools, main)).toEqual([]);
});

test("any name compiles, and a repeated one is reported", () => {
  const names = ["tool", "a_b", "a-b", "a_b", "__proto__", "constructor", "new", "1", "日本", 'x"\n*/', "-"];
  const $defs = { Promise: requiring({ a: STRING }), Tools: requiring({ b: STRING }) };
  const schema = object({ a: { $ref: "#/$defs/Promise" }, b: { $ref: "#/$defs/Tools" } }, { $defs });
  const tools = names.map((name) => ({ name, description: "*/ text", inputSchema: schema, outputSchema: schema }));
  expect(errorsOf(tools)).toEqual([]);
  const diagnostics = [];
  generateToolModule(tools, { onDiagnostic: (diagnostic) => diagnostics.push(diagnostic) });
  expect(diagnostics).toMatchObject([{ code: "duplicate_name", toolIndex: 3 }]);
});

test("an empty list and generated tools compile", () => {
  expect([...errorsOf([]), ...errorsOf(generateTools(50, 1))]).toEqual([]);
});

test.skipIf(!hasReferenceData)("the real servers compile", () => {
  const tools = realServers().flatMap(({ tools }, index) => tools.map((tool) => ({ ...tool, namespace: `s${index}` })));
  expect(errorsOf(tools)).toEqual([]);
});
