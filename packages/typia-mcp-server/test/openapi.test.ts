import { describe, expect, test } from "vitest";
import { controllerTools, createMcpServer, openApiController } from "../src/v2.ts";
import { collector, connect, failure, structured, text } from "./connect.ts";
import { documentOf, json, PETS, ref, startApi } from "./pet-api.ts";

async function serve(document, connection?, options?) {
  const api = await startApi();
  return {
    api,
    ...(await connect(createMcpServer(openApiController(document, { host: api.url, ...connection }, options)))),
  };
}

/** The request that one call of a document's only operation makes. */
async function requestOf(document, args) {
  const { api, tools, call } = await serve(document);
  expect(await call(tools[0].name, args)).toEqual(text("Success"));
  return api.requests[0];
}

function read(document, options?) {
  const { diagnostics, onDiagnostic } = collector();
  const tools = controllerTools(openApiController(document, {}, { onDiagnostic, ...options }));
  return { tools, names: tools.map(({ name }) => name), messages: diagnostics.map(({ message }) => message) };
}

const swagger = (paths, rest?) => ({ swagger: 2, paths, ...rest });
const answering = (response, schemas?) => documentOf({ "/a": { get: { responses: { 200: response } } } }, schemas);
const taking = (content, schemas?) => documentOf({ "/a": { post: { requestBody: { content } } } }, schemas);

describe("answers", () => {
  test("a list is an array to a script, and `result` to a client", async () => {
    const { api, call } = await serve(PETS);
    api.answer(200, [{ name: "Rex" }]);
    expect(await call("pets_get")).toEqual(structured({ result: [{ name: "Rex" }] }));
    const [list] = controllerTools(openApiController(PETS, { host: api.url }));
    expect([list.outputSchema.type, await list.execute({})]).toEqual(["array", [{ name: "Rex" }]]);
  });

  const PNG = Buffer.from([0x89, 0x50, 0xff]);
  const OPTIONAL = { type: "object", properties: { "a-b": { type: "string" }, c: { type: "string", nullable: true } } };
  test.each([
    ["a string", json({ type: "string" }), ['"hi"'], structured({ result: "hi" })],
    ["a map", json({ additionalProperties: { type: "integer" } }), [{ a: 1 }], structured({ a: 1 })],
    ["a union", json({ oneOf: [{ type: "integer" }, OPTIONAL] }), [1], structured({ result: 1 })],
    [
      "text",
      { content: { "text/csv": {} } },
      [Buffer.from("é,1", "latin1"), "text/csv; charset=latin1"],
      structured({ result: "é,1" }),
    ],
    ["empty text", { content: { "text/plain": {} } }, ["", "text/plain"], structured({ result: "" })],
    ["undeclared JSON", {}, [{ a: 1 }], text('{"a":1}')],
    ["JSON under a text type", json(OPTIONAL), ["{}", "text/html"], structured({})],
    [
      "a key that the document lacks",
      json({ ...OPTIONAL, additionalProperties: false }),
      [{ d: 1 }],
      structured({ d: 1 }),
    ],
    [
      "null for a property left out",
      json({ items: OPTIONAL }),
      [[{ "a-b": null, c: null }]],
      structured({ result: [{ c: null }] }),
    ],
    [
      "a date in a form of its own",
      json({ type: "string", format: "date-time" }),
      ['"today"'],
      structured({ result: "today" }),
    ],
    [
      "an image",
      { content: { "image/png": {} } },
      [PNG, "image/png"],
      { content: [{ type: "image", data: "iVD/", mimeType: "image/png" }] },
    ],
    [
      "a file",
      json({ type: "string", format: "binary" }),
      [PNG, "application/pdf"],
      { content: [{ type: "resource", resource: expect.objectContaining({ blob: "iVD/" }) }] },
    ],
    ["too much", {}, [Buffer.alloc(33 * 2 ** 20)], failure("GET /a failed: The response is larger than 32 MiB.")],
  ])("%s", async (_, response, answer, result) => {
    const { api, call } = await serve(answering(response));
    api.answer(200, ...answer);
    expect(await call("a_get")).toEqual(result);
  });

  test("pass unchecked without output schemas", async () => {
    const { api, call } = await serve(PETS, {}, { outputSchemas: false });
    api.answer(200, { name: 7 });
    expect(await call("pets_get")).toEqual(text('{"name":7}'));
  });
});

describe("requests", () => {
  const LIST = ["a,", "b"];
  const MAP = { x: 1, y: "&" };
  test.each([
    [{}, LIST, "?p=a%2C&p=b"],
    [{}, MAP, "?x=1&y=%26"],
    [{}, "", "?p="],
    [{}, null, ""],
    [{ explode: false }, LIST, "?p=a%2C,b"],
    [{ explode: false }, MAP, "?p=x,1,y,%26"],
    [{ style: "spaceDelimited" }, LIST, "?p=a%2C%20b"],
    [{ style: "pipeDelimited" }, LIST, "?p=a%2C%7Cb"],
    [{ style: "deepObject" }, { x: { y: [1] } }, "?p%5Bx%5D%5By%5D%5B0%5D=1"],
    [json({}), { x: 1 }, "?p=%7B%22x%22%3A1%7D"],
    [{ type: "array" }, [1, 2], "?p=1,2"],
    [{ type: "array", collectionFormat: "multi" }, [1, 2], "?p=1&p=2"],
    [{ type: "array", collectionFormat: "tsv" }, [1, 2], "?p=1%092"],
  ])("query %j of %j", async (fields, p, search) => {
    const document = documentOf({ "/a": { get: { parameters: [{ name: "p", in: "query", ...fields }] } } });
    expect((await requestOf(document, { query: { p } })).line).toBe(`GET /a${search}`);
  });

  test.each([
    [{}, LIST, "a%2C,b"],
    [{ explode: true }, MAP, "x=1,y=%26"],
    [{ style: "label", explode: true }, [1, 2], ".1.2"],
    [{ style: "matrix" }, [1, 2], ";p=1,2"],
    [{ style: "matrix", explode: true }, [1, 2], ";p=1;p=2"],
    [{}, "\\$&", "%5C%24%26"],
  ])("path %j of %j", async (fields, p, segment) => {
    const document = documentOf({ "/a/{p}": { get: { parameters: [{ name: "p", in: "path", ...fields }] } } });
    expect((await requestOf(document, { p })).line).toBe(`GET /a/${segment}`);
  });

  test.each([
    ["application/merge-patch+json", { zip: "01234" }, '{"zip":"01234"}'],
    ["application/x-www-form-urlencoded", { a: "b c", d: [1, 2], e: { f: 1 } }, "a=b%20c&d=1&d=2&e%5Bf%5D=1"],
    ["application/xml", "<a/>", "<a/>"],
  ])("a body of %s", async (type, body, sent) => {
    expect(await requestOf(taking({ [type]: {} }), { body })).toMatchObject({
      body: sent,
      headers: { "content-type": type },
    });
  });

  test("a multipart body without a file", async () => {
    const document = taking({ "multipart/form-data": { schema: { properties: { note: { type: "string" } } } } });
    const { body, headers } = await requestOf(document, { body: { note: "hi" } });
    expect([...(await new Response(body, { headers }).formData())]).toEqual([["note", "hi"]]);
  });

  test("keep what the connection sets out of the model's hands", async () => {
    const parameters = [
      { name: "X-Key", in: "header", required: true },
      { name: "Authorization", in: "header", required: true },
      { name: "theme", in: "cookie" },
    ];
    const api = await startApi();
    const connection = { host: `${api.url}/v1/?key=k`, headers: { "x-key": "secret", cookie: "id=1" } };
    const [tool] = controllerTools(openApiController(documentOf({ "/a?b#c": { get: { parameters } } }), connection));
    expect(Object.keys(tool.parameters.properties)).toEqual(["cookie"]);
    await tool.execute({ cookie: { theme: "a; id=2" } });
    expect(api.requests).toMatchObject([
      { line: "GET /v1/a?key=k&b", headers: { "x-key": "secret", cookie: "id=1; theme=a%3B%20id%3D2" } },
    ]);
  });

  test.each([
    [{ pattern: "^\\p{L}+$" }, "Zoë", true],
    [{ pattern: "^[a-z]+$" }, "Zoë", false],
    [{ format: "url" }, "http://localhost:3000/hook", true],
    [{ format: "url" }, "not a url", false],
  ])("a string of %j: %j is valid: %s", (constraints, body, success) => {
    const [tool] = read(taking(json({ type: "string", ...constraints }).content)).tools;
    expect(tool.parameters.properties.body).toMatchObject(constraints);
    expect(tool.validate({ body })).toMatchObject({ success });
  });

  test("read a list in loose JSON as typia does, but no number that is not one", () => {
    const [tool] = read(taking(json({ type: "array", items: { type: "number" } }).content)).tools;
    for (const body of ["[10, 20,]", '"[10, 20]"']) {
      expect(tool.validate({ body })).toEqual({ success: true, data: { body: [10, 20] } });
    }
    expect(tool.validate({ body: '["1,000",]' })).toMatchObject({ success: false, errors: [{ value: "1,000" }] });
  });

  test("refuse an argument in the wrong place", async () => {
    const { call } = await serve(PETS);
    expect(await call("pets_getById", { id: "1", depth: 2 })).toEqual(
      failure(expect.stringMatching(/"depth": 2 \/\/ ❌/)),
    );
  });

  test("take `__proto__` and `constructor` for names like any other", async () => {
    const parameters = ["__proto__", "constructor"].map((name) => ({ name, in: "query", schema: { type: "integer" } }));
    const request = await requestOf(
      documentOf({ "/a": { get: { parameters } } }),
      JSON.parse('{"query":{"__proto__":"1"}}'),
    );
    expect(request.line).toBe("GET /a?__proto__=1");
  });

  test("go to the document's server when no host is given", async () => {
    const api = await startApi();
    const { host, port } = new URL(api.url);
    const paths = { "/a": { get: {} }, "/b": { servers: [{ url: `${api.url}/own` }], get: {} } };
    const servers = [
      { url: "/relative" },
      { url: "http://127.0.0.1:{port}/v3", variables: { port: { default: port } } },
    ];
    for (const document of [
      { ...documentOf(paths), servers },
      swagger({ "/a": { get: {} } }, { host, basePath: "/v2", schemes: ["http"] }),
    ]) {
      for (const tool of read(document).tools) await tool.execute({});
    }
    expect(api.requests.map(({ line }) => line)).toEqual(["GET /v3/a", "GET /own/b", "GET /v2/a"]);
    await expect(read(PETS).tools[0].execute({})).rejects.toThrow("no host was given");
  });

  test("of Swagger 2 carry its body and form parameters", async () => {
    const body = { name: "pet", in: "body", required: true, schema: { $ref: "#/definitions/Pet" } };
    const definitions = { Pet: { properties: { age: { type: "integer" } } } };
    const posting = (parameters) => swagger({ "/a": { post: { parameters } } }, { definitions, parameters: { body } });
    expect((await requestOf(posting([{ $ref: "#/parameters/body" }]), { body: { age: "3" } })).body).toBe('{"age":3}');
    const tags = { name: "tags", in: "formData", type: "array", items: { type: "string" } };
    expect((await requestOf(posting([tags]), { body: { tags: ["a", "b"] } })).body).toBe("tags=a,b");
  });
});

describe("schemas", () => {
  const TEXT = { type: "string" };
  const orNull = (schema) => ({ anyOf: [schema, { type: "null" }] });
  const NAMED = { type: "object", properties: { name: TEXT }, required: ["name"] };
  test.each([
    [{ ...TEXT, nullable: true }, orNull(TEXT)],
    [{ ...TEXT, "x-nullable": true }, orNull(TEXT)],
    [{ type: ["string", "null"], enum: ["a", null] }, orNull({ ...TEXT, enum: ["a"] })],
    [{ allOf: [ref("Named")], nullable: true }, orNull({ $ref: "#/$defs/Named" })],
    [{ const: 1 }, { type: "number", enum: [1] }],
    [
      { ...TEXT, enum: [1, true] },
      { ...TEXT, enum: ["1", "true"] },
    ],
    [
      { type: "integer", minimum: 0, exclusiveMinimum: true, format: "int64" },
      { type: "integer", exclusiveMinimum: 0 },
    ],
    [{ ...TEXT, required: true, pattern: "(?i)a", example: "a" }, TEXT],
    [{ type: "array" }, { type: "array", items: {} }],
    [{ $ref: "#/components/schemas/Named/properties/name" }, { $ref: "#/$defs/name" }],
    [
      { type: "object", oneOf: [ref("Named"), { required: ["id"] }] },
      { anyOf: [{ $ref: "#/$defs/Named" }, { type: "object", required: ["id"] }] },
    ],
    [
      { allOf: [ref("Named"), { properties: { id: { ...TEXT, readOnly: true } } }], required: ["id"] },
      { type: "object", properties: { name: TEXT, id: { ...TEXT, readOnly: true } }, required: ["name"] },
    ],
  ])("%j", (schema, translated) => {
    const { tools } = read(taking(json(schema).content, { Named: NAMED }));
    expect(tools[0].parameters.properties.body).toEqual(translated);
  });

  test("may be recursive, also through a parent that lists its children", async () => {
    const child = (kind) => ({
      allOf: [ref("Pet"), { properties: { kind: { enum: [kind] }, friend: { allOf: [ref("Cat"), NAMED] } } }],
    });
    const schemas = { Pet: { ...NAMED, oneOf: [ref("Cat"), ref("Dog")] }, Cat: child("cat"), Dog: child("dog") };
    const { api, call } = await serve(answering(json(ref("Pet")), schemas));
    const pet = { name: "Tom", kind: "dog", friend: { name: "Kit", kind: "cat" } };
    api.answer(200, pet);
    expect(await call("a_get")).toEqual(structured(pet));
  });

  test.each([
    ["itself", { A: { oneOf: [ref("A"), TEXT] } }, "a", 1],
    ["a union that lists it", { A: { oneOf: [ref("B"), TEXT] }, B: { anyOf: [ref("A"), { type: "null" }] } }, null, 1],
    ["itself as a parent", { A: { allOf: [ref("A"), NAMED] } }, { name: "Tom" }, {}],
  ])("may name %s among their members", async (_, schemas, sound, wrong) => {
    const { api, call } = await serve(answering(json({ properties: { a: ref("A") } }), schemas));
    api.answer(200, { a: sound });
    expect(await call("a_get")).toEqual(structured({ a: sound }));
    api.answer(200, { a: wrong });
    expect((await call("a_get")).content[0].text).toContain("❌");
  });

  test("are left out of a request past 500 references in a row", () => {
    const links = Array.from({ length: 500 }, (_, index) => [`S${index}`, ref(`S${index + 1}`)]);
    const { messages } = read(taking(json(ref("S0")).content, { ...Object.fromEntries(links), S500: TEXT }));
    expect(messages).toEqual([expect.stringContaining("More than 500 references in a row describe one value.")]);
  });

  test("may be a chain of 10,000 references, or a ring", () => {
    const links = Array.from({ length: 10_000 }, (_, index) => [`S${index}`, ref(`S${index + 1}`)]);
    const schemas = { ...Object.fromEntries(links), S10000: TEXT, Ring: ref("Ring") };
    expect(read(answering(json(ref("S0")), schemas)).tools[0].outputSchema).toEqual(TEXT);
    expect(read(answering(json(ref("Ring")), schemas)).tools[0].outputSchema).toBeUndefined();
  });

  test("are dropped from a response that reaches too many", () => {
    const properties = Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`p${index}`, TEXT]));
    expect(read(answering(json({ properties })))).toMatchObject({
      names: ["a_get"],
      messages: ["GET /a is served without an output schema. It reaches more than 2000 schemas."],
    });
  });
});

describe("documents", () => {
  test("name tools as HttpLlm does, or by operationId", () => {
    const rest = ["pets_post", "pets_getById", "pets_putById", "pets_eraseById", "settings_get"];
    expect(read(PETS).names).toEqual(["pets_get", ...rest]);
    expect(read(PETS, { toolNames: "operationId" }).names).toEqual(["listPets", ...rest]);
    const paths = ["/", "/a-b/{pet-id}.json", "/a", "/a/", `/${"long/".repeat(20)}end`, "/q/{query}"];
    expect(read(documentOf(Object.fromEntries(paths.map((path) => [path, { get: {} }])))).names).toEqual([
      "get",
      "a_b__json_getByPet_id",
      "a_get",
      expect.stringMatching(/^a_get_[0-9a-f]{8}$/),
      `${"long_".repeat(11)}end_get`,
      "q_getBy_query",
    ]);
  });

  test("have each thing that is left out reported, and lose nothing else", () => {
    const paths = {
      "/pets/{id}/photo": PETS.paths["/pets/{id}/photo"],
      "/a": {
        get: { description: "Long. ".repeat(500), responses: { 200: json({ $ref: "other.yaml#/Pet" }) } },
        put: { requestBody: { content: { "application/octet-stream": {} } } },
        post: { parameters: [{ $ref: "#/components/parameters/gone" }] },
        patch: { parameters: [{ name: "scan", in: "formData", type: "file" }] },
        options: {},
      },
      "/b": { $ref: "b.yaml" },
      "/c": null,
    };
    expect(read(documentOf(paths))).toMatchObject({
      names: ["a_get"],
      messages: [
        "POST /pets/{id}/photo is left out. Its multipart/form-data body holds a file, which a model cannot write.",
        "PUT /a is left out. Its body is application/octet-stream, which a model cannot write.",
        'POST /a is left out. The reference "#/components/parameters/gone" leads nowhere in this document.',
        "PATCH /a is left out. Its multipart/form-data body holds a file, which a model cannot write.",
        "OPTIONS /a is left out. Its method serves browsers and proxies only.",
        '/b is left out. The reference "b.yaml" leads nowhere in this document.',
        'The schema "other.yaml#/Pet" is not in this document, so it admits any value.',
      ],
    });
  });

  test("are not changed", () => {
    const document = structuredClone(PETS);
    read(document);
    expect(document).toEqual(PETS);
  });

  test("are refused if they are none, and so is a host that fetch cannot use", () => {
    for (const document of [null, "openapi: 3.0.0", { tools: [] }])
      expect(() => read(document)).toThrow("Expected a parsed OpenAPI");
    for (const host of ["127.0.0.1:80", "http://me:secret@127.0.0.1"]) {
      expect(() => openApiController(PETS, { host })).toThrow("The host must be");
    }
  });
});
