import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "@toolshape/testing/compile";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { hasReferenceData, realServers, referencePath } from "@toolshape/testing/reference-data";
import { generateToolTypes } from "@toolshape/ts-emitter";
import { describe, expect, onTestFinished, test } from "vitest";
import { stringify } from "yaml";
import { folder, LIBRARY, servers, toolshape, write } from "./support/cli.ts";
import { inProcess } from "./support/in-process.ts";
import { recorder } from "./support/recorder.ts";

const text = readFileSync(LIBRARY, "utf8");
const { tools } = JSON.parse(text);
const functions = tools.map(({ name, description, inputSchema, outputSchema }) => ({
  name,
  description,
  parameters: inputSchema,
  output_schema: outputSchema,
}));

describe("a list gives the same declarations", () => {
  const expected = { code: 0, stdout: `${generateToolTypes(tools).trimEnd()}\n`, stderr: "" };
  test.each(
    Object.entries({
      "as a tools/list result": { tools },
      "as a bare array": tools,
      "as a JSON-RPC response": { jsonrpc: "2.0", id: 1, result: { tools } },
      "as Chat Completions functions": functions.map((entry) => ({ type: "function", function: entry })),
      "as Responses functions": { tools: functions.map((entry) => ({ type: "function", ...entry })) },
      "as Gemini's declarations": { tools: [{ functionDeclarations: functions }] },
      "as Python dumps it": tools.map(({ inputSchema, outputSchema = null, ...rest }) => ({
        ...rest,
        title: null,
        input_schema: inputSchema,
        output_schema: outputSchema,
      })),
      "with a byte order mark and CRLF": `\uFEFF${text.replaceAll("\n", "\r\n")}`,
      "in UTF-16, as PowerShell writes it": Buffer.from(`\uFEFF${text}`, "utf16le"),
      "in big-endian UTF-16": Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
      "with comments and trailing commas": `// mine\n${text.replace(/\]\s*\}\s*$/, ", /* end */ ], }")}`,
      "in YAML": stringify({ tools }),
    }),
  )("%s", async (_, content) => {
    expect(await inProcess(["types", write("list.txt", content)])).toEqual(expected);
  });

  test("on stdin", async () => {
    expect(await inProcess(["types", "-"], { stdin: text })).toEqual(expected);
  });
});

test.skipIf(!hasReferenceData)("the declarations of real servers compile", async () => {
  const files = {};
  for (const { name } of realServers()) {
    const { code, stdout } = await inProcess(["types", referencePath(`servers/${name}.json`)]);
    expect([name, code]).toEqual([name, 0]);
    files[`${name}.ts`] = `${stdout}export {};`;
  }
  expect(compile(files)).toEqual([]);
});

test("a plain schema gives its type, named by --name, its title or its file", async () => {
  const typeOf = async (...args) => (await inProcess(["types", ...args])).stdout;
  const file = write("user-id.schema.json", { type: "string" });
  expect(await typeOf(file)).toBe("export type UserId = string;\n");
  expect(await typeOf(file, "--name", "Id")).toBe("export type Id = string;\n");
  expect(await typeOf(write("s.json", { type: "string", title: "Order id" }))).toContain(
    "export type OrderId = string;",
  );
});

test("one bad entry does not take the others down", async () => {
  const { code, stdout, stderr } = await inProcess([
    "types",
    write("bad.json", [null, { name: "odd", inputSchema: 5 }, tools[2]]),
  ]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/function odd\(.*function opening_hours\(/s);
  expect(stderr).toMatch(/^warning: bad.json: tools\[0\] has no name.\nwarning: odd, inputSchema: Expected a schema/);
});

test("a bad entry is reported once, and a namespace that is no name is none", async () => {
  const inputSchema = { type: "object" };
  const file = write("odd.json", [
    null,
    { name: "a", namespace: { id: 1 }, inputSchema },
    { name: "b", inputSchema: 5 },
  ]);
  expect((await inProcess(["types", file])).stdout).toMatch(/^declare function a\(/);
  expect(await inProcess(["check", file])).toMatchObject({ code: 1, stderr: "" });
  expect((await inProcess(["render", file, "--target", "harmony"])).stderr).toMatch(
    /^warning: tools\[0\]\.name: .*\nwarning: b, inputSchema: .*\n$/,
  );
});

test("a file never starts a program", async () => {
  const config = write("mcp.json", { mcpServers: { a: { command: "touch", args: ["started"] } } });
  const { code, stderr } = await inProcess(["types", config]);
  expect(code).toBe(2);
  expect(stderr).toContain("pass it with --config");
  expect(existsSync(join(folder, "started"))).toBe(false);
});

test.each([
  [["types", "gone.json"], "Cannot read gone.json: no such file or directory."],
  [["types", "--config", "gone.json"], "Cannot read gone.json: no such file or directory."],
  [["run", "gone.ts", LIBRARY], "Cannot read gone.ts: no such file or directory."],
  [["types", write("empty.json", " \n")], "empty.json is empty."],
  [
    ["types", write("comma.json", '{\n  "tools": [\n    {} {}\n  ]\n}')],
    "comma.json:3:8: not valid JSON: comma expected",
  ],
  [["types", write("cut.json", '{"tools": [')], "cut.json:1:12: not valid JSON"],
  [["types", write("tabs.yaml", "tools:\n\t- a")], "tabs.yaml:2:1: not valid YAML"],
  [["types", write("ansi.json", Buffer.from('[{"name":"café"}]', "latin1"))], "it is not UTF-8 text"],
  [["types", write("type.json", { properties: { a: { type: "text" } } })], "#/properties/a/type"],
  [["types", write("rpc.json", { jsonrpc: "2.0", error: { message: "Not initialized" } })], "Not initialized"],
  [["types", write("api.json", { openapi: "3.1.0" })], "Pass it with --openapi"],
  [["check", write("schema.json", { type: "object" })], "schema.json holds no tool list"],
  [
    ["types", "--config", write("off.json", { servers: { a: { command: "a", disabled: true } } })],
    "every entry is disabled",
  ],
  [
    [
      "serve",
      "--config",
      write("self.json", { servers: { a: { command: "toolshape", args: ["serve", "--config", "self.json"] } } }),
    ],
    "only the gateway's own entry is enabled",
  ],
  [["types"], "Name a source"],
  [["types", LIBRARY, "--url", "http://127.0.0.1"], "Name one source of tools, not FILE and --url."],
  [["types", "--url", "localhost:3000"], "--url takes an address that starts with http://"],
  [["types", "--", "no-such-program"], "no-such-program"],
  [["types", "--", process.execPath, "-e", "console.error('no key'); process.exit(3)"], "no key"],
  [["check", LIBRARY, "--target", "claude"], 'There is no target "claude"'],
  [["run", "-", LIBRARY, "--timeout", "5s"], "Expected a whole number"],
  [["run", "-", LIBRARY, "--memory", "20000"], "Expected a whole number from 8 to 16384"],
  [["types", LIBRARY, "--no-output-schemas"], "goes with --openapi"],
  [["tpyes"], "Did you mean types?"],
])("%j is refused with one clear message", async (args, message) => {
  const { code, stdout, stderr } = await inProcess(args);
  expect(stderr).toContain(message);
  expect(stderr.match(/^error:/gm)).toHaveLength(1);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
});

test("--config gives each server a namespace, and goes on without one that fails", async () => {
  const config = write("two.json", { mcpServers: { memory: servers.memory, gone: { command: "no-such-program" } } });
  const { code, stdout, stderr } = await inProcess(["types", "--config", config]);
  expect(code).toBe(0);
  expect(stdout).toContain("declare namespace memory {");
  expect(stderr).toMatch(/^warning: .*gone.*no-such-program/);
  expect((await inProcess(["check", "--config", config])).code).toBe(2);
});

test("check does not pass a configuration with an entry that was left out", async () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: a configuration's variable
  const keyless = { ...servers.memory, env: { KEY: "${TOOLSHAPE_TEST_UNSET}" } };
  const check = (other) =>
    inProcess(["check", "--config", write("some.json", { mcpServers: { a: servers.memory, other } })]);
  expect(await check(keyless)).toMatchObject({ code: 2, stderr: expect.stringContaining("TOOLSHAPE_TEST_UNSET") });
  expect(await check({ ...keyless, disabled: true })).toMatchObject({ code: 0, stderr: "" });
});

test("-- COMMAND has no namespace, and gets the shell's variables", async () => {
  const options = { stdin: "(await env({})).PROBE_SECRET", env: { PROBE_SECRET: "seen" } };
  expect((await toolshape(["run", "-", ...recorder().command], options)).stdout).toBe('"seen"\n');
});

test("--openapi calls a real endpoint, from a YAML document", async () => {
  const api = await listenOnLoopback(({ url, headers }, response) =>
    response.setHeader("content-type", "application/json").end(JSON.stringify([url, headers["x-key"]])),
  );
  onTestFinished(api.close);
  const document = write(
    "pets.yaml",
    `openapi: 3.0.3
info: { title: Pets, version: 1.0 }
paths:
  /pets:
    get:
      responses:
        200:
          description: All pets.
          content: { application/json: { schema: { type: array, items: { type: string } } } }
`,
  );
  const name = /declare function (\w+)/.exec((await inProcess(["types", "--openapi", document])).stdout)[1];
  const source = ["--openapi", document, "--base-url", `${api.url}/v1`, "--header", "X-Key: k"];
  const { stdout } = await inProcess(["run", "-", ...source], { stdin: `return ${name}()` });
  expect(JSON.parse(stdout)).toEqual(["/v1/pets", "k"]);
  expect((await inProcess(["run", "-", "--openapi", document], { stdin: `${name}()` })).stderr).toContain(
    "names no server",
  );
});

test("--help names every command and source", async () => {
  const { code, stdout } = await toolshape(["--help"]);
  expect(code).toBe(0);
  for (const word of "list call types run render check report serve --config --url --openapi".split(" "))
    expect(stdout).toContain(word);
});
