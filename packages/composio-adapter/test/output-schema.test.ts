import { convert } from "@toolshape/ts-emitter";
import { expect, it } from "vitest";
import { envelope, serveOne } from "./support.ts";

const text = { type: "string" };
const ref = (pointer) => ({ $ref: `#${pointer}` });
const object = (properties, keywords = {}) => ({ type: "object", properties, ...keywords });

it.each([
  ["an envelope", envelope(object({ id: text })), object({ id: text })],
  ["an envelope spelled the old way", object({ data: text, successfull: {} }), text],
  ["an envelope behind a reference", { ...ref("/$defs/Reply"), $defs: { Reply: envelope(text) } }, text],
  ["the data alone", object({ id: text }), object({ id: text })],
  ["data that has a field named data", object({ data: text }), object({ data: text })],
  [
    "data that only resembles an envelope",
    object({ data: text, successful: text, failed: text }),
    object({ data: text, successful: text, failed: text }),
  ],
  ["an empty schema", {}, undefined],
  [
    "the envelope's definitions",
    envelope(ref("/definitions/Row"), { definitions: { Row: { items: ref("/definitions/Cell") }, Cell: text, X: {} } }),
    { ...ref("/$defs/Row"), $defs: { Row: { items: ref("/$defs/Cell") }, Cell: text } },
  ],
  [
    "references into the data",
    envelope(object({ a: text, b: ref("/properties/data/properties/a"), next: ref("/properties/data") })),
    object({ a: text, b: ref("/properties/a"), next: ref("") }),
  ],
  [
    "references written as if the data were the root",
    envelope(object({ a: ref("/$defs/A") }, { $defs: { A: text } })),
    object({ a: ref("/$defs/A") }, { $defs: { A: text } }),
  ],
  [
    "a name that both define",
    envelope({ items: ref("/$defs/A"), $defs: { A: {} } }, { $defs: { A: text } }),
    { items: ref("/$defs/A_"), $defs: { A: {}, A_: text } },
  ],
  [
    "a reference to the envelope itself",
    envelope({ items: ref("") }),
    { items: ref("/$defs/Envelope"), $defs: { Envelope: envelope({ items: ref("/$defs/Envelope") }) } },
  ],
])("finds the schema of the data in %s", async (_, output, expected) => {
  const { tool, diagnostics } = await serveOne({ output_parameters: output });
  expect([tool.outputSchema, diagnostics]).toEqual([expected, []]);
});

it("makes a dangling reference any, with one warning, and still runs the tool", async () => {
  const { tool, diagnostics } = await serveOne({ output_parameters: envelope(ref("/$defs/Gone")) });
  expect(convert(tool.outputSchema)).toBe("any");
  expect(diagnostics).toMatchObject([
    { severity: "warning", code: "unresolved_ref", path: "DEMO_RUN.outputSchema/$ref" },
  ]);
  expect(await tool.execute({ id: 1 })).toEqual({ id: 1 });
});

it("keeps a tool whose output schema is past the parser's limits", async () => {
  const deep = Array.from({ length: 300 }).reduce((items) => ({ items }), text);
  const { tool, diagnostics } = await serveOne({ output_parameters: deep });
  expect(tool.outputSchema).toBeUndefined();
  expect(diagnostics).toMatchObject([{ code: "invalid_schema" }]);
});
