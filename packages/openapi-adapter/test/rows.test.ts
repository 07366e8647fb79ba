import { expect, test } from "vitest";
import { json, ref } from "./pet-api.ts";
import { answering, call, read, serve, TEXT } from "./support.ts";

const NDJSON = "application/x-ndjson";
const EVENTS = "text/event-stream";
const ROW = { type: "object", properties: { status: TEXT }, required: ["status"] };
const ROWS = [{ status: "a" }, { status: "b" }];
const LINES = '{"status":"a"}\n{"status":"b"}\n';
const streaming = (type, media = { schema: ROW }) => answering({ content: { [type]: media } }, { Row: ROW });

async function answered(document, ...answer) {
  const { api, tool } = await serve(document);
  api.answer(200, ...answer);
  return call(tool);
}

test.each([
  [NDJSON, LINES, ROWS],
  ["application/jsonl", '\uFEFF{"status":"a"}\r\n\r\n{"status":"b"}', ROWS],
  ["application/x-jsonlines", '{"status":"a"}', [ROWS[0]]],
  ["application/stream+json", '{"status":"a"}', [ROWS[0]]],
  ["application/json-seq", '\x1e{\n"status":"a"\n}\n\x1e{"status":"b"}\n', ROWS],
  [NDJSON, "", []],
  [NDJSON, '{"status":"a","id":1234567890123456789}', [{ status: "a", id: 1234567890123456789n }]],
  [
    EVENTS,
    ': ping\n\nevent: step\nid: 1\ndata: {"status":\ndata: "a"}\n\ndata: {"status":"b"}\n\ndata: [DONE]',
    [{ event: "step", id: "1", data: ROWS[0] }, { data: ROWS[1] }],
  ],
])("%s of %j arrives as rows that fit the declared type", async (type, text, rows) => {
  const { result, notes } = await answered(streaming(type), text, type);
  expect({ result, notes }).toEqual({ result: rows, notes: [] });
});

test.each([
  ["application/json", '{"status":"a"}', [ROWS[0]]],
  ["application/json", '{\n  "status": "a"\n}\n', [ROWS[0]]],
  ["application/json", JSON.stringify(ROWS), ROWS],
  ["text/plain", LINES, ROWS],
  ["application/octet-stream", LINES, ROWS],
])("rows that are sent as %s are rows still", async (type, text, result) => {
  expect(await answered(streaming(NDJSON), text, type)).toMatchObject({ result, notes: [] });
});

test("an operation that offers both is declared as either, and asked for JSON", async () => {
  const document = answering({ content: { [NDJSON]: { schema: ROW }, ...json(ROW).content } });
  const { api, tool } = await serve(document);
  expect(tool.outputSchema).toEqual({ anyOf: [ROW, { type: "array", items: ROW }] });
  api.answer(200, LINES, NDJSON);
  expect(await call(tool)).toMatchObject({ result: ROWS, notes: [expect.stringContaining("a list of rows")] });
  api.answer(200, ROWS[0]);
  expect(await call(tool)).toMatchObject({ result: ROWS[0], notes: [] });
  expect(api.requests[0].headers.accept).toBe("application/json");
});

test("lines of JSON that the document does not announce are rows, with a note", async () => {
  const notes = [expect.stringContaining("expected object")];
  expect(await answered(answering(json(ROW)), LINES)).toMatchObject({ result: ROWS, notes });
});

test("a line that is cut off stays as its text, with a note", async () => {
  const { result, notes } = await answered(streaming(NDJSON), `${LINES}{"sta`, NDJSON);
  expect([result, notes.length]).toEqual([[...ROWS, '{"sta'], 1]);
});

test("an event's text is not taken for a number", async () => {
  const { result } = await answered(streaming(EVENTS, { schema: TEXT }), "data: 1.0\n\ndata: [a\n\n", EVENTS);
  expect(result).toEqual([{ data: "1.0" }, { data: "[a" }]);
});

test.each([
  ["one row", { schema: ref("Row") }, { $ref: "#/$defs/Row" }],
  ["all rows", { schema: { type: "array", items: ROW } }, ROW],
  ["an item that is a list", { itemSchema: { type: "array", items: TEXT } }, { type: "array", items: TEXT }],
  ["their text", { schema: TEXT }, {}],
  ["nothing", {}, {}],
])("a document may describe %s", (_, media, items) => {
  const { type, items: declared } = read(streaming(NDJSON, media)).tools[0].outputSchema;
  expect([type, declared]).toEqual(["array", items]);
});

test.each([
  ["its data", { schema: ROW }, ROW],
  ["the event", { schema: { properties: { event: TEXT, data: ROW } } }, ROW],
  ["the event as text", { itemSchema: { properties: { data: TEXT } } }, {}],
  ["kinds of events", { schema: { oneOf: [{ properties: { data: ROW } }, { properties: { data: TEXT } }] } }, {}],
])("of an event, a document may describe %s", (_, media, data) => {
  expect(read(streaming(EVENTS, media)).tools[0].outputSchema.items.properties.data).toEqual(data);
});
