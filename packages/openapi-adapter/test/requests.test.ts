import { describe, expect, test } from "vitest";
import { documentOf, json, PETS, ref, startApi } from "./pet-api.ts";
import { call, read, requestOf, serve, swagger, TEXT, taking } from "./support.ts";

const LONG = 1234567890123456789n;
const getting = (parameters, path = "/a") => documentOf({ [path]: { get: { parameters } } });

describe("parameters and bodies", () => {
  const LIST = ["a,", "b"];
  const MAP = { x: 1, y: "&" };
  test.each([
    [{}, LIST, "?p=a%2C&p=b"],
    [{}, MAP, "?x=1&y=%26"],
    [{}, "", "?p="],
    [json({}), null, "?p=null"],
    [json({}), [], "?p=%5B%5D"],
    [{ explode: false }, LIST, "?p=a%2C,b"],
    [{ explode: false }, MAP, "?p=x,1,y,%26"],
    [{ style: "spaceDelimited" }, LIST, "?p=a%2C%20b"],
    [{ style: "pipeDelimited" }, LIST, "?p=a%2C%7Cb"],
    [{ style: "deepObject" }, { x: { y: [1] } }, "?p%5Bx%5D%5By%5D%5B0%5D=1"],
    [json({}), { x: 1 }, "?p=%7B%22x%22%3A1%7D"],
    [{ allowReserved: true }, "a/b?c=d:%41 &#+%", "?p=a/b?c=d:%41%20%26%23%2B%25"],
    [{ schema: { type: "integer" } }, LONG, `?p=${LONG}`],
    [{ schema: { type: "integer" } }, `${LONG}`, `?p=${LONG}`],
    [{ in: "querystring", content: { "application/x-www-form-urlencoded": {} } }, MAP, "?x=1&y=%26"],
    [{ in: "querystring", ...json({}) }, [1], "?%5B1%5D"],
    [{ type: "array" }, [1, 2], "?p=1,2"],
    [{ type: "array", collectionFormat: "multi" }, [1, 2], "?p=1&p=2"],
    [{ type: "array", collectionFormat: "tsv" }, [1, 2], "?p=1%092"],
    [{ type: "array", items: { type: "array", collectionFormat: "pipes" } }, [[1, 2], [3]], "?p=1%7C2,3"],
    [{ style: "pipeDelimited", explode: true }, ["a|b"], "?p=a%7Cb"],
  ])("query %j of %o", async (fields, p, search) => {
    const document = documentOf({ "/a": { get: { parameters: [{ name: "p", in: "query", ...fields }] } } });
    expect((await requestOf(document, { query: { p } })).line).toBe(`GET /a${search}`);
  });

  test.each([
    [{}, LIST, "a%2C,b"],
    [{ explode: true }, MAP, "x=1,y=%26"],
    [{ style: "label", explode: true }, [1, 2], ".1.2"],
    [{ style: "matrix" }, [1, 2], ";p=1,2"],
    [{ style: "matrix", explode: true }, [1, 2], ";p=1;p=2"],
    [{ schema: { type: "integer" } }, LONG, `${LONG}`],
    [{ allowReserved: true }, "b/c?d", "b/c%3Fd"],
    [{}, "\\$&", "%5C%24%26"],
  ])("path %j of %o", async (fields, p, segment) => {
    const document = documentOf({ "/a/{p}": { get: { parameters: [{ name: "p", in: "path", ...fields }] } } });
    expect((await requestOf(document, { p })).line).toBe(`GET /a/${segment}`);
  });

  test.each([
    ["application/merge-patch+json", { zip: "01234" }, '{"zip":"01234"}'],
    ["application/x-www-form-urlencoded", { a: "b c", d: [1, 2], e: { f: 1 } }, "a=b%20c&d=1&d=2&e%5Bf%5D=1"],
    ["application/json", { id: LONG }, `{"id":${LONG}}`],
    ["application/xml", "<a/>", "<a/>"],
  ])("a body of %s", async (type, body, sent) => {
    expect(await requestOf(taking({ [type]: {} }), { body })).toMatchObject({
      body: sent,
      headers: { "content-type": type },
    });
  });

  test("a text is labelled with the charset that it is sent in", async () => {
    const { headers, body } = await requestOf(taking({ "text/xml; charset=ISO-8859-1": {} }), { body: "é" });
    expect([headers["content-type"], body]).toEqual(["text/xml; charset=utf-8", "é"]);
  });

  test("a field of a form follows its encoding", async () => {
    const encoding = { a: { contentType: "application/json" }, b: { explode: false }, c: { allowReserved: true } };
    const document = taking({ "application/x-www-form-urlencoded": { encoding } });
    const { body } = await requestOf(document, { body: { a: { x: 1 }, b: [1, 2], c: "d/e" } });
    expect(body).toBe("a=%7B%22x%22%3A1%7D&b=1,2&c=d/e");
  });

  test("a cookie is percent-encoded, unless its style is `cookie`", async () => {
    const document = getting([
      { name: "a", in: "cookie" },
      { name: "b", in: "cookie", style: "cookie" },
    ]);
    expect((await requestOf(document, { cookie: { a: "x/y", b: ["x/y", "z"] } })).headers.cookie).toBe(
      "a=x%2Fy; b=x/y; b=z",
    );
  });

  test("a media type may stand in `components.mediaTypes`", async () => {
    const document = taking({ "application/json": { $ref: "#/components/mediaTypes/Count" } });
    document.components.mediaTypes = { Count: { schema: { type: "integer" } } };
    expect((await requestOf(document, { body: "5" })).body).toBe("5");
  });

  test("an additional operation has its own method", async () => {
    const document = documentOf({ "/a": { additionalOperations: { PURGE: {} } } });
    expect((await requestOf(document, {})).line).toBe("PURGE /a");
  });

  test("`__proto__` and `constructor` are names like any other", async () => {
    const parameters = ["__proto__", "constructor"].map((name) => ({ name, in: "query", schema: { type: "integer" } }));
    expect((await requestOf(getting(parameters), JSON.parse('{"query":{"__proto__":"1"}}'))).line).toBe(
      "GET /a?__proto__=1",
    );
  });

  test("Swagger 2 has body and form parameters", async () => {
    const body = { name: "pet", in: "body", required: true, schema: { $ref: "#/definitions/Pet" } };
    const definitions = { Pet: { properties: { age: { type: "integer" } } } };
    const posting = (parameters) => swagger({ "/a": { post: { parameters } } }, { definitions, parameters: { body } });
    expect((await requestOf(posting([{ $ref: "#/parameters/body" }]), { body: { age: "3" } })).body).toBe('{"age":3}');
    const tags = { name: "tags", in: "formData", type: "array", items: { type: "string" } };
    expect((await requestOf(posting([tags]), { body: { tags: ["a", "b"] } })).body).toBe("tags=a,b");
  });
});

describe("null, or an empty list or object,", () => {
  const form = taking({
    "application/x-www-form-urlencoded": { encoding: { j: { contentType: "application/json" } } },
  });
  const multipart = taking({ "multipart/form-data": { encoding: { j: { contentType: "application/json" } } } });
  const parameters = getting(["query", "header", "cookie"].map((place) => ({ name: place[0], in: place })));
  test.each([
    ["a form", form, { body: { a: null, b: [], c: { d: null, e: 1 }, j: null } }, "a, b, c[d]", /^c%5Be%5D=1&j=null$/],
    ["multipart", multipart, { body: { a: null, b: [], j: null } }, "a, b", /^[^;]*; name="j"[^;]*\r\nnull\r\n[^;]*$/],
    ["parameters", parameters, { query: { q: [] }, header: { h: null }, cookie: { c: null } }, "q, h, c", /^$/],
  ])("is left out of %s with a note, unless it goes as JSON", async (_, document, args, names, body) => {
    const { api, tool } = await serve(document);
    expect((await call(tool, args)).notes).toEqual([expect.stringContaining(`went without ${names}.`)]);
    expect(api.requests).toMatchObject([{ line: expect.stringMatching(/ \/a$/), body: expect.stringMatching(body) }]);
  });

  test("is sent in a header that holds JSON", async () => {
    const document = getting([{ name: "h", in: "header", ...json({}) }]);
    expect((await requestOf(document, { header: { h: null } })).headers.h).toBe("null");
  });
});

test.each([
  ["null in a list", getting([{ name: "a", in: "query" }]), { query: { a: ["b", null] } }],
  [
    "a write whose filter is an empty list",
    documentOf({ "/a": { delete: { parameters: [{ name: "ids", in: "query" }] } } }),
    { query: { ids: [] } },
  ],
  [
    "or null",
    documentOf({ "/a": { delete: { parameters: [{ name: "owner", in: "query" }] } } }),
    { query: { owner: null } },
  ],
  [
    "or has one within it",
    documentOf({ "/a": { delete: { parameters: [{ name: "filter", in: "query", style: "deepObject" }] } } }),
    { query: { filter: { ids: [] } } },
  ],
  [
    "null in a form's nested list",
    taking({ "application/x-www-form-urlencoded": {} }),
    { body: { a: { b: [1, null] } } },
  ],
  ["an argument in the wrong place", getting([{ name: "depth", in: "query" }]), { depth: 2 }],
  ["cut-off JSON", taking(json({ properties: { to: TEXT } }).content), { body: '{"to":"bob","amount":12' }],
  ["a form that is no object", taking({ "application/x-www-form-urlencoded": {} }), { body: "a=1" }],
  ["a path parameter that leaves its segment", getting([], "/a/{p}"), { p: ".." }],
  ["or does so further on", getting([{ name: "p", in: "path", allowReserved: true }], "/a/{p}"), { p: "b/%2E%2e/c" }],
  ["a second cookie within one", getting([{ name: "a", in: "cookie", style: "cookie" }]), { cookie: { a: "1; b=2" } }],
  [
    "an item with its list's delimiter",
    getting([{ name: "a", in: "query", style: "pipeDelimited" }]),
    { query: { a: ["b|c"] } },
  ],
  ["half a character in a text", taking({ "text/plain": {} }), { body: "a\ud83d" }],
  ["or in a part", taking({ "multipart/form-data": {} }), { body: { a: "a\ud83d" } }],
  ["or in a file", taking({ "application/octet-stream": {} }), { body: { text: "a\ud83d" } }],
  ["a line break in a header", getting([{ name: "a", in: "header" }]), { header: { a: "1\r\nb: 2" } }],
  ["or a control character", getting([{ name: "a", in: "header" }]), { header: { a: "1\u001b" } }],
  ["or a blank that would be trimmed", getting([{ name: "a", in: "header" }]), { header: { a: "1 " } }],
  ["or an item with a comma", getting([{ name: "a", in: "header" }]), { header: { a: ["b,c", "d"] } }],
])("%s is not sent", async (_, document, args) => {
  const { api, tool } = await serve(document);
  expect(["invalid", "skipped"]).toContain((await call(tool, args)).status);
  expect(api.requests).toEqual([]);
});

describe("a patch's media type fits its body", () => {
  const KINDS = ["json-patch+json", "merge-patch+json", "strategic-merge-patch+json", "apply-patch+yaml"];
  const patching = (kinds) => {
    const parameters = [{ name: "body", in: "body", schema: { type: "object" } }];
    return swagger({ "/a": { patch: { consumes: kinds.map((kind) => `application/${kind}`), parameters } } });
  };
  test.each([
    [KINDS, { body: { spec: {} } }, "merge-patch+json"],
    [KINDS, { body: [{ op: "remove", path: "/spec" }] }, "json-patch+json"],
    [KINDS, { body: {}, header: { "Content-Type": `application/${KINDS[2]}` } }, KINDS[2]],
    [["json-patch+json", "json"], { body: {} }, "json"],
  ])("of %j, %j is %s", async (kinds, args, kind) => {
    const { headers, body } = await requestOf(patching(kinds), args);
    expect([headers["content-type"], JSON.parse(body)]).toEqual([`application/${kind}`, args.body]);
  });

  test("where each has its own schema", async () => {
    const content = { "application/json-patch+json": { schema: { type: "array" } }, ...json(ref("Pet")).content };
    const document = taking(content, PETS.components.schemas, "patch");
    expect((await requestOf(document, { body: [] })).headers["content-type"]).toBe("application/json-patch+json");
    expect((await requestOf(document, { body: { name: "Rex" } })).headers["content-type"]).toBe("application/json");
  });
});

describe("servers", () => {
  const paths = {
    "/a": { get: {} },
    "/b": { servers: [{ url: "/own" }], get: {} },
    "/c": { get: { servers: [{ url: "sub" }] } },
  };
  const withServers = (...servers) => ({ ...documentOf(paths), servers });
  test.each([
    [
      "the document's first with an address",
      ({ port }) => [
        withServers({ url: "/v2" }, { url: "http://127.0.0.1:{port}/v3", variables: { port: { default: port } } }),
      ],
      ["/v3/a", "/own/b", "/v3/sub/c"],
    ],
    [
      "the base URL, with its query",
      ({ origin }) => [withServers({ url: "/v2" }), { baseUrl: `${origin}/v1?key=k` }],
      ["/v1/a?key=k", "/own/b?key=k", "/v1/sub/c?key=k"],
    ],
    [
      "relative to the document's address",
      ({ origin }) => [withServers({ url: "../api" }), { documentUrl: `${origin}/x/docs/openapi.json?v=1` }],
      ["/x/api/a", "/own/b", "/x/docs/sub/c"],
    ],
    [
      "Swagger's host",
      ({ host }) => [swagger({ "/a": { get: {} } }, { host, basePath: "/v2", schemes: ["http"] })],
      ["/v2/a"],
    ],
    [
      "Swagger's base path alone",
      ({ origin }) => [
        swagger({ "/a": { get: {} } }, { basePath: "/v2", schemes: ["https"] }),
        { documentUrl: origin },
      ],
      ["/v2/a"],
    ],
  ])("%s", async (_, setUp, expected) => {
    const api = await startApi();
    for (const tool of read(...setUp(new URL(api.url))).tools) await tool.execute({});
    expect(api.requests.map(({ line }) => line)).toEqual(expected.map((path) => `GET ${path}`));
  });

  test("without any, a call is not sent", async () => {
    expect(await call(read(PETS).tools[0])).toMatchObject({ status: "skipped" });
  });
});
