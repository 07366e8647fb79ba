import { compile } from "@toolshape/testing/compile";
import fc from "fast-check";
import { expect, test } from "vitest";
import { HOST_GLOBAL_NAMES } from "../src/host-globals.ts";
import { assignIdentifiers, generateToolSummary, generateToolTypes } from "../src/index.ts";
import { NUMBER, requiring } from "./support.ts";

const toolAt = (path) => {
  const [name, namespace] = path.split("/").reverse();
  return { name, namespace, inputSchema: requiring({ id: NUMBER }), outputSchema: NUMBER };
};
const spell = (tools) =>
  assignIdentifiers(tools).map(({ namespace, name }) => (namespace ? `${namespace}.${name}` : name));

test.each([
  ["get-page.v2 3d_model 搜索 a$b", "get_page_v2 _3d_model 搜索 a$b"],
  ["delete await eval fs/delete", "delete_ await_ eval_ fs.delete_"],
  [
    "tools searchTools console JSON URL parseInt setTimeout",
    "tools_ searchTools_ console_ JSON_ URL_ parseInt_ setTimeout_",
  ],
  ["name process/list app/name app/JSON", "name_ process_.list app.name app.JSON"],
  ["fetch/fetch open onenote/search", "fetch.fetch open onenote.search"],
  ["a-b a_b a.b a_b_2", "a_b_3 a_b a_b_4 a_b_2"],
  ["delete delete_", "delete__2 delete_"],
  ["git git/log", "git_2 git.log"],
  ["my-fs/read my_fs/read", "my_fs_2.read my_fs.read"],
  ["__proto__ constructor/constructor", "__proto__ constructor.constructor"],
])("%s are called %s", (paths, expected) => {
  expect(spell(paths.split(" ").map(toolAt)).join(" ")).toBe(expected);
});

test("identifiers are distinct, and the same in any order", () => {
  const name = fc.oneof(
    fc.string({ unit: fc.constantFrom(..."a-_2."), maxLength: 4 }),
    fc.constantFrom("if", "if_", "URL"),
  );
  const tools = fc.array(fc.record({ name, namespace: name }, { requiredKeys: ["name"] }), {
    maxLength: 30,
    size: "max",
  });
  const holds = (list) => {
    const described = list.map((tool, index) => ({ ...tool, description: `Tool ${index}` }));
    const spelled = spell(described);
    const namespaces = new Set(spelled.filter((path) => path.includes(".")).map((path) => path.split(".")[0]));
    expect(new Set([...spelled, ...namespaces]).size).toBe(list.length + namespaces.size);
    expect(spell(described.toReversed())).toEqual(spelled.toReversed());
  };
  fc.assert(fc.property(tools, holds), { seed: 1 });
});

test("any name compiles beside the DOM's and Node's globals, and a call reaches the tool", () => {
  const functions = "fetch open close print stop focus toString setInterval setImmediate queueMicrotask";
  const contextual = "type module namespace declare async of string any get abstract using - 😀";
  const names = ["", ...`${functions} ${contextual} ${HOST_GLOBAL_NAMES.trim()}`.split(/\s+/)];
  for (const tools of [names.map(toolAt), names.map((name) => toolAt(`${name}/${name}`))]) {
    const script = spell(tools).map((path) => `(await ${path}({ id: 1 })).toFixed();`);
    const files = { "tools.d.ts": generateToolTypes(tools), "script.ts": `export {};\n${script.join("\n")}` };
    expect(compile(files, { hostGlobals: true })).toEqual([]);
  }
});

test("a tool's overload comes before the DOM's own", () => {
  const declarations = generateToolTypes([{ name: "close", inputSchema: {}, outputSchema: NUMBER }]);
  expect(
    compile({ "tools.d.ts": declarations, "script.ts": "close().then(Math.abs);" }, { hostGlobals: true }),
  ).toEqual([]);
});

test("the summary has a line a tool, spelled as a script calls it", () => {
  const tools = [
    { ...toolAt("fs/read-file"), description: "\n  Reads a file. \r\nMore." },
    { name: "ping", parameters: {} },
  ];
  expect(generateToolSummary(tools)).toBe("- fs.read_file: Reads a file.\n- ping");
});

test("a pinned identifier is kept, also by its namespace, and a rival is numbered", () => {
  const tools = [
    { namespace: "my_db", name: "drop" },
    { namespace: "my-db", name: "a_b" },
    { namespace: "my-db", name: "a-b", identifier: { namespace: "my_db", name: "a_b" } },
  ];
  expect(assignIdentifiers(tools)).toEqual([
    { namespace: "my_db_2", name: "drop" },
    { namespace: "my_db", name: "a_b_2" },
    { namespace: "my_db", name: "a_b" },
  ]);
});
