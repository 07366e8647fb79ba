import { describe, expect, test } from "vitest";
import { ref } from "./pet-api.ts";
import { call, requestOf, serve, swagger, TEXT, taking } from "./support.ts";

const BINARY = { type: "string", format: "binary" };
const BYTES = Buffer.from([0x89, 0x50, 0xff]);
const base64 = BYTES.toString("base64");
const IMAGE = { type: "image", data: base64, mimeType: "image/png" };

const uploading = (properties, encoding?) =>
  taking({ "multipart/form-data": { schema: ref("Form"), encoding } }, { Form: { properties }, Binary: BINARY });

/** The form as a server reads it, with each file as its name, type and bytes. */
async function formOf(document, body) {
  const { bytes, headers } = await requestOf(document, { body });
  const form = await new Response(bytes, { headers }).formData();
  const read = async ([name, value]) =>
    typeof value === "string" ? [name, value] : [name, value.name, value.type, Buffer.from(await value.arrayBuffer())];
  return Promise.all([...form].map(read));
}

describe("a file in a form", () => {
  test.each([
    ["text", "é\n", ["file.txt", "text/plain", Buffer.from("é\n")]],
    ["named text", { text: "/a", filename: "a.csv", mimeType: "text/csv" }, ["a.csv", "text/csv", Buffer.from("/a")]],
    ["base64", { base64 }, ["file", "application/octet-stream", BYTES]],
    ["bytes", new Uint8Array([0, ...BYTES]).subarray(1), ["file", "application/octet-stream", BYTES]],
    ["bytes that have crossed JSON", [...BYTES], ["file", "application/octet-stream", BYTES]],
    ["named bytes", { bytes: BYTES, filename: "a.bin" }, ["a.bin", "application/octet-stream", BYTES]],
    ["a media block", IMAGE, ["file.png", "image/png", BYTES]],
    ["what another tool returned", [IMAGE], ["file.png", "image/png", BYTES]],
    [
      "a resource",
      { type: "resource", resource: { uri: "https://example.com/a.pdf", mimeType: "application/pdf", blob: base64 } },
      ["a.pdf", "application/pdf", BYTES],
    ],
    [
      "a resource's contents",
      { uri: "app://x/a.png", mimeType: "image/png", blob: base64 },
      ["a.png", "image/png", BYTES],
    ],
    ["a name with quotes and lines", { base64, filename: 'a"\r\nb' }, ['a"\r\nb', "application/octet-stream", BYTES]],
  ])("may be %s", async (_, file, part) => {
    const form = await formOf(uploading({ title: TEXT, file: ref("Binary") }), { title: "a\nb", file });
    expect(form).toEqual([
      ["title", "a\nb"],
      ["file", ...part],
    ]);
  });

  const file = { name: "file", in: "formData", type: "file" };
  test.each([
    ["Swagger 2", swagger({ "/a": { post: { parameters: [file] } } })],
    ["OpenAPI 3.1, by its media type", uploading({ file: { contentMediaType: "image/png" } })],
    ["OpenAPI 3.1, by no type", { ...uploading({ file: {} }), openapi: "3.1.0" }],
    ["a union", uploading({ file: { anyOf: [BINARY, { type: "null" }] } })],
    ["no schema at all", taking({ "multipart/form-data": {} })],
  ])("is known in %s", async (_, document) => {
    expect(await formOf(document, { file: IMAGE })).toEqual([["file", "file.png", "image/png", BYTES]]);
  });

  test("may be one of a list, and takes its type from the encoding", async () => {
    const document = uploading(
      { files: { type: "array", items: BINARY } },
      { files: { contentType: "image/gif, image/png" } },
    );
    expect((await formOf(document, { files: [{ base64 }, IMAGE] })).map(([, , type]) => type)).toEqual([
      "image/gif",
      "image/png",
    ]);
  });

  test.each([
    import.meta.filename,
    "./photo.png",
    "C:\\photo.png",
    "file:///photo.png",
    { path: import.meta.filename },
    { type: "resource_link", uri: import.meta.url, name: "a" },
    { base64: "not base64!" },
    { base64, mimeType: "a/b\r\nX: y" },
    { base64, text: "a" },
    { base64, bytes: [1] },
    { bytes: [256] },
    { bytes: "1" },
    { base64, name: "a.png" },
  ])("is never %j", async (file) => {
    const { api, tool } = await serve(uploading({ file: BINARY }));
    expect((await call(tool, { body: { file } })).status).not.toBe("completed");
    expect(api.requests).toEqual([]);
  });
});

test.each([
  ["the same schema", { title: TEXT, file: BINARY }],
  ["another schema", { title: TEXT, url: TEXT }],
])("where JSON is offered too, with %s, only a body with a file is multipart", async (_, properties) => {
  const form = { schema: { properties: { title: TEXT, file: BINARY } } };
  const document = taking({ "application/json": { schema: { properties } }, "multipart/form-data": form });
  expect((await requestOf(document, { body: { title: "a" } })).body).toBe('{"title":"a"}');
  expect(await formOf(document, { file: IMAGE })).toEqual([["file", "file.png", "image/png", BYTES]]);
});

test("a part that is an object is JSON, and no file", async () => {
  const document = uploading({ meta: { type: "object" }, xml: TEXT }, { xml: { contentType: "application/xml" } });
  const { body } = await requestOf(document, { body: { meta: { text: "a" }, xml: "<a/>" } });
  expect(body).toContain('name="meta"\r\nContent-Type: application/json\r\n\r\n{"text":"a"}\r\n');
  expect(body).toContain('name="xml"\r\nContent-Type: application/xml\r\n\r\n<a/>\r\n');
});

test.each([
  [{ "application/octet-stream": {} }, { base64 }, "application/octet-stream"],
  [{ "application/octet-stream": {} }, BYTES, "application/octet-stream"],
  [{ "application/pdf": {} }, new Uint8Array(BYTES).buffer, "application/pdf"],
  [{ "image/gif": {}, "image/png": {} }, IMAGE, "image/png"],
  [{ "image/*": {} }, [IMAGE], "image/png"],
  [{ "*/*": { schema: BINARY } }, { base64 }, "application/octet-stream"],
])("a body of %j is the file's bytes", async (content, body, type) => {
  expect(await requestOf(taking(content), { body })).toMatchObject({ bytes: BYTES, headers: { "content-type": type } });
});

test("an empty list is no file, and is not left out in silence", async () => {
  const { tool } = await serve(uploading({ file: BINARY }));
  expect((await call(tool, { body: { file: [] } })).status).toBe("invalid");
});
