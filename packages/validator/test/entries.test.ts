import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the built internal entry loads no Ajv", () => {
  expect(readFileSync(new URL("../dist/internal.js", import.meta.url), "utf8")).not.toContain('from "ajv');
});

test("the built entry for arguments loads no rule and no renderer", () => {
  const code = readFileSync(new URL("../dist/arguments/index.js", import.meta.url), "utf8");
  const imported = Array.from(code.matchAll(/ from "(.+)";$/gm), ([, specifier]) => specifier);
  expect(new Set(imported)).toEqual(
    new Set(["@toolshape/schema-ast", "@toolshape/schema-ast/internal", "ajv/dist/2020.js"]),
  );
  expect(code).not.toContain("invalid_input_root");
});
