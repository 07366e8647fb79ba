import { ToolError } from "@toolshape/schema-ast";
import { expect, it } from "vitest";
import { unwrapResult } from "../src/result.ts";
import { connect, definition, scripted } from "./support.ts";

const image = { type: "image", data: "aGVsbG8=", mimeType: "image/png" };
const texts = (...all) => all.map((text) => ({ type: "text", text }));

function unwrap(result, hasOutputSchema) {
  const warnings = [];
  return [unwrapResult(result, hasOutputSchema, (code) => warnings.push(code)), ...warnings];
}

it.each([
  [{ content: [], structuredContent: { count: 9 } }, { count: 9 }],
  [{ content: texts("nine"), structuredContent: { count: 9 } }, { count: 9 }],
  [{ structuredContent: 0 }, 0],
  [{ content: texts("null"), structuredContent: null }, null],
  [{ content: texts("hello"), structuredContent: null }, "hello"],
  [{ content: [image], structuredContent: { picture: image } }, { picture: image }],
  [{ content: texts("[4,5,6]") }, [4, 5, 6]],
  [{ content: texts('\n {"a": 1}\n') }, { a: 1 }],
  ...["00123", "42", "true", "null", '"quoted"', "[FILE] a.txt", "{broken", ""].map((text) => [
    { content: texts(text) },
    text,
  ]),
  [{ content: texts("Found:", "{}") }, texts("Found:", "{}")],
  [{ content: [image] }, [image]],
  [{ content: [] }, []],
  [{}, []],
])("delivers %j as %j", (result, expected) => {
  expect(unwrap(result, false)).toEqual([expected]);
});

it.each([
  [{ content: texts('{"n":1}') }, [{ n: 1 }]],
  [{ content: texts("Found:", '{"n":1}') }, [{ n: 1 }]],
  [{ content: texts("none") }, ["none", "missing_structured_content"]],
  [{ content: [...texts("{}"), image] }, [[...texts("{}"), image], "missing_structured_content"]],
  [{ content: [image], structuredContent: { n: 1 } }, [{ n: 1 }, "media_dropped"]],
])("with an output schema, delivers %j as %j", (result, expected) => {
  expect(unwrap(result, true)).toEqual(expected);
});

it.each([
  [{ content: texts("disk full"), structuredContent: { code: "full" } }, "disk full"],
  [{ content: [...texts("one", "two"), image] }, "one\ntwo"],
  [{ content: [], structuredContent: { code: "full" } }, '{"code":"full"}'],
  [{}, "The tool failed and gave no reason."],
])("rejects the error %j with %j", (result, message) => {
  expect(() => unwrap({ ...result, isError: true }, true)).toThrow(new ToolError(message));
});

it("delivers results that miss their schema, and warns once", async () => {
  const outputSchema = { type: "object", properties: { n: { type: "integer" } }, additionalProperties: false };
  const { call, diagnostics } = await connect({
    db: scripted({ pages: [{ tools: [definition("do", { outputSchema })] }] }).config,
  });
  expect(await call("do", { result: { structuredContent: { n: "1", debug: true } } })).toEqual({ n: "1", debug: true });
  for (const text of ["one", "two"]) expect(await call("do", { result: { content: texts(text) } })).toBe(text);
  expect(diagnostics).toMatchObject([{ code: "missing_structured_content", path: "mcpServers.db.tools[0]" }]);
});
