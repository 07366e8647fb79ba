import { expect, test } from "vitest";
import { ToolError } from "../src/index.ts";
import { appendPointer, inputSchemaOf, isContentBlocks, splitPointer } from "../src/internal.ts";

test("a pointer gives back its keys", () => {
  const keys = ["a/b", "~1", "", "0"];
  expect(keys.reduce(appendPointer, "")).toBe("/a~1b/~01//0");
  expect(splitPointer("/a~1b/~01//0")).toEqual(keys);
  expect(splitPointer("")).toEqual([]);
});

test("a tool's input schema is found under either name", () => {
  expect(inputSchemaOf({ name: "a", inputSchema: false, parameters: true })).toBe(false);
  expect(inputSchemaOf({ name: "a", parameters: true })).toBe(true);
});

test("a ToolError is recognised, also from another copy of the package", async () => {
  const copy = await import("../src/tool-error.ts?copy");
  expect(copy.ToolError).not.toBe(ToolError);
  expect([new ToolError("a"), new copy.ToolError("a"), new Error("a"), null].map(ToolError.isInstance)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test.each([
  [
    [
      { type: "text", text: "a" },
      { type: "image", data: "", mimeType: "image/png", _meta: {} },
    ],
    true,
  ],
  [
    [
      { type: "resource", resource: { uri: "a:b", blob: "" } },
      { type: "resource_link", uri: "a:b", name: "b", size: 1 },
    ],
    true,
  ],
  [[], false],
  [{ type: "text", text: "a" }, false],
  [[{ type: "text", text: "a", author: "b" }], false],
  [[{ type: "audio", data: "" }], false],
  [[{ type: "text", text: "a" }, null], false],
])("%j is content: %s", (value, expected) => expect(isContentBlocks(value)).toBe(expected));
