import { compile } from "@toolshape/testing/compile";
import { expect, test } from "vitest";

test("reports type errors under strict, with their place", () => {
  expect(compile("const a: number = 1;")).toEqual([]);
  expect(compile("\nconst a: number = null;")).toMatchObject([{ file: "main.ts", line: 2, code: 2322 }]);
});

test("a syntax error in one file does not hide another file's type error", () => {
  const errors = compile({ "a.ts": "const = ;", "b.ts": "const b: string = 1;" });
  expect(new Set(errors.map(({ file }) => file))).toEqual(new Set(["a.ts", "b.ts"]));
});

test("checks declaration files, and lets a script see them", () => {
  expect(compile({ "a.d.ts": "declare const a: Missing;" })).toMatchObject([{ code: 2304 }]);
  expect(compile({ "a.d.ts": "declare function f(): Promise<1>;", "b.ts": "await f(); export {};" })).toEqual([]);
});

test("knows the DOM and Node only when asked", () => {
  const source = "document.title = process.version;";
  expect(compile(source)).toHaveLength(2);
  expect(compile(source, { hostGlobals: true })).toEqual([]);
});

test("resolves the packages that the folder depends on", () => {
  expect(compile('import { parseSchema } from "@toolshape/schema-ast"; parseSchema();')).toMatchObject([
    { code: 2554 },
  ]);
});
