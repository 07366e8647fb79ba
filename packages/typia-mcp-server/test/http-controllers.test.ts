// What HttpLlm.controller() and openApiController() have in common.
import { once } from "node:events";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { HttpLlm } from "@typia/utils";
import { HttpLlm as HttpLlm12 } from "typia-utils-12";
import { describe, expect, test, vi } from "vitest";
import { documentOf, json, PETS, startApi } from "../../openapi-adapter/test/pet-api.ts";
import { controllerTools, createMcpServer, openApiController } from "../src/index.ts";
import { collector, connect, failure, structured, text, uncertain } from "./connect.ts";

const REX = { name: "Rex" };
const viaHttpLlm =
  (library) =>
  (connection, execute?, document = PETS) =>
    library.controller({ name: "Pets", document: structuredClone(document), connection, execute });
const makers = {
  "HttpLlm 14": viaHttpLlm(HttpLlm),
  openApiController: (connection, _execute?, document = PETS) => openApiController(document, connection),
};

async function serve(makeController) {
  const api = await startApi();
  const connection = { host: `${api.url}/v1`, headers: { authorization: "Bearer key" } };
  return { api, ...(await connect(createMcpServer(makeController(connection)))) };
}

describe.each(Object.entries(makers))("%s", (_, makeController) => {
  test("takes the document's version, and marks what each method does", async () => {
    const { client, tools } = await serve(makeController);
    expect(client.getServerVersion()).toEqual({ name: "Pets", version: "4.5.6" });
    expect(client.getInstructions()).toBeUndefined();
    expect(Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations]))).toMatchObject({
      pets_getById: { readOnlyHint: true },
      pets_post: { readOnlyHint: false },
      pets_eraseById: { readOnlyHint: false, destructiveHint: true, idempotentHint: true },
    });
  });

  test("sends path, query, header and body", async () => {
    const { api, call } = await serve(makeController);
    api.answer(200, REX);
    const args = { id: "a/../b?c#%2e", query: { depth: "2" }, header: { "X-Trace": "t1" } };
    expect(await call("pets_getById", args)).toEqual(structured(REX));
    expect(await call("pets_post", { body: REX })).toEqual(structured(REX));
    expect(api.requests).toMatchObject([
      {
        line: "GET /v1/pets/a%2F..%2Fb%3Fc%23%252e?depth=2",
        headers: { "x-trace": "t1", authorization: "Bearer key" },
      },
      { line: "POST /v1/pets", headers: { "content-type": "application/json" }, body: '{"name":"Rex"}' },
    ]);
  });

  test("sends nothing for faulty arguments, or a path parameter that leaves its segment", async () => {
    const { api, call } = await serve(makeController);
    expect(await call("pets_getById", { id: "1", query: { depth: 0 } })).toEqual(
      failure(expect.stringContaining("// ❌")),
    );
    for (const id of ["..", ".", ""]) {
      expect(await call("pets_eraseById", { id })).toMatchObject(
        failure(expect.stringContaining(`"id" cannot be "${id}".`)),
      );
    }
    expect(api.requests).toEqual([]);
  });

  test("takes a 204 for success, also beside a 200", async () => {
    const { call } = await serve(makeController);
    expect(await call("pets_eraseById", { id: "1" })).toEqual(text("Success"));
    expect(await call("pets_putById", { id: "1" })).toEqual(text("Success"));
  });

  test("gives a failure's status and body", async () => {
    const { api, call } = await serve(makeController);
    api.answer(404, { reason: "no such pet" });
    const { isError, content } = await call("pets_getById", { id: "1" });
    expect([isError, content[0].text]).toEqual([
      true,
      'HTTP 404 Not Found from GET /pets/{id}\n\n{"reason":"no such pet"}',
    ]);
    api.answer(500, `<h1>Oops</h1>${"!".repeat(50_000)}`);
    const long = await call("pets_getById", { id: "1" });
    expect(long.content[0].text).toMatch(/^HTTP 500 .*Oops<\/h1>!{7000,8000}… \(cut short\)$/s);
    expect(
      Math.max(
        ...JSON.stringify(long)
          .match(/!+/g)
          .map(({ length }) => length),
      ),
    ).toBeLessThanOrEqual(8000);
  });

  test("says why there was no answer", async () => {
    const broken = await listenOnLoopback((request) => request.socket.destroy());
    const { call } = await connect(createMcpServer(makeController({ host: broken.url })));
    expect(await call("settings_get")).toEqual(uncertain("GET /settings failed: other side closed"));
    await broken.close();
  });

  test("delivers a free-form object", async () => {
    const { api, call } = await serve(makeController);
    api.answer(200, { theme: { dark: true } });
    expect(await call("settings_get")).toEqual(structured({ theme: { dark: true } }));
  });

  test("delivers an answer that differs from the document, with a note", async () => {
    const { api, call } = await serve(makeController);
    api.answer(200, { name: 7 });
    const { structuredContent, content } = await call("pets_getById", { id: "1" });
    expect([structuredContent, content.at(-1).text]).toEqual([
      { name: 7 },
      expect.stringContaining("/name: expected string"),
    ]);
  });

  test("gives its tools aliases, long integers, and headers that stay at their origin", async () => {
    const [api, other] = await Promise.all([startApi(), startApi()]);
    const id = { type: "integer" };
    const ids = json({ type: "object", properties: { id } });
    const parameters = [
      { name: "id", in: "path", required: true, schema: id },
      { name: "after", in: "query", schema: id },
    ];
    const put = { operationId: "save", parameters, requestBody: ids, responses: { 200: ids } };
    const connection = { host: api.url, headers: { "x-api-key": "secret" } };
    const [tool] = controllerTools(makeController(connection, undefined, documentOf({ "/a/{id}": { put } })));
    const long = 1234567890123456789n;
    api.answer(307, "", undefined, { location: other.url });
    other.answer(200, `{"id":${long}}`);

    expect(tool.aliases).toEqual(["save", "PUT /a/{id}"]);
    expect(await tool.execute({ id: long, query: { after: long }, body: { id: long } })).toEqual({ id: long });
    expect(api.requests).toMatchObject([{ line: `PUT /a/${long}?after=${long}`, body: `{"id":${long}}` }]);
    expect(other.requests[0].headers).not.toHaveProperty("x-api-key");
  });

  test("takes a free-form body, and refuses cut-off JSON", async () => {
    const api = await startApi();
    const document = documentOf({ "/a": { post: { requestBody: json({ type: "object" }) } } });
    const { call } = await connect(createMcpServer(makeController({ host: api.url }, undefined, document)));
    await call("a_post", { body: { to: "bob" } });
    expect(await call("a_post", { body: '{"to":"bob","amount":12' })).toMatchObject({ isError: true });
    expect(api.requests).toMatchObject([{ body: '{"to":"bob"}' }]);
  });

  test("ends the request when the call is cancelled", async () => {
    const { api, client } = await serve(makeController);
    const { promise: arrived, resolve } = Promise.withResolvers();
    api.answerWith(resolve);
    const abort = new AbortController();
    const pending = client.callTool({ name: "settings_get" }, undefined, { signal: abort.signal });
    const closed = once(await arrived, "close");
    abort.abort();
    await expect(pending).rejects.toThrow();
    await closed;
  });

  test("uses the connection's own fetch and options", async () => {
    const fetch = vi.fn(async () => Response.json({}));
    const { call } = await serve((connection) =>
      makeController({ ...connection, fetch, options: { redirect: "error" } }),
    );
    await call("settings_get");
    expect(fetch).toHaveBeenCalledWith(expect.any(URL), expect.objectContaining({ method: "GET", redirect: "error" }));
  });
});

describe("HttpLlm.controller", () => {
  test("has what it drops reported by name and reason", async () => {
    const { diagnostics, onDiagnostic } = collector();
    createMcpServer(viaHttpLlm(HttpLlm)({ host: (await startApi()).url }), { onDiagnostic });
    expect(diagnostics).toMatchObject([
      {
        code: "operation_skipped",
        path: "/paths/~1pets/get",
        message: expect.stringMatching(/^GET \/pets is left out.*object type/),
      },
      { message: expect.stringMatching(/^POST \/pets\/\{id\}\/photo is left out.*multipart/) },
    ]);
  });

  test("of typia 12 is served too", async () => {
    const { api, call } = await serve(viaHttpLlm(HttpLlm12));
    api.answer(200, REX);
    expect(await call("pets_getById", { id: "a/b", query: { depth: 2 } })).toEqual(structured(REX));
    expect(api.requests).toMatchObject([{ line: "GET /v1/pets/a%2Fb?depth=2" }]);
  });

  test("runs a custom executor", async () => {
    const execute = async ({ function: { name }, arguments: { id } }) => ({
      status: Number(id),
      headers: {},
      body: { name },
    });
    const { call } = await serve((connection) => viaHttpLlm(HttpLlm)(connection, execute));
    expect(await call("pets_getById", { id: "200" })).toEqual(structured({ name: "pets_getById" }));
    expect((await call("pets_getById", { id: "403" })).content[0].text).toContain("HTTP 403");
  });
});
