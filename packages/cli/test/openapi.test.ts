import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { documentOf, json, ref, startApi } from "../../openapi-adapter/test/pet-api.ts";
import { folder, write } from "./support/cli.ts";
import { inProcess } from "./support/in-process.ts";

function writeAll(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    write(name, content);
  }
}

/** A server that publishes these files, and answers anything else with what it was asked. */
async function publish(files, isAllowed = (_headers) => true) {
  const site = await startApi();
  site.answerWith((response, { url, headers }) => {
    const file = files[url] ?? { url, key: headers["x-key"] };
    response.writeHead(isAllowed(headers) ? 200 : 401, { "content-type": "application/json" });
    response.end(typeof file === "string" ? file : JSON.stringify(file));
  });
  return site;
}

const answeringWith = ($ref) => ({ get: { responses: { 200: json({ $ref }) } } });

describe("a document of several files", () => {
  test("is bundled, and its types take their files' names", async () => {
    writeAll({
      "my api #1/api.yaml": `openapi: 3.0.3
paths:
  /pets: { $ref: "paths/all pets.json" }
  /pets/{id}: { get: { $ref: "paths/one.yaml#/get" } }
components: { schemas: { Id: { type: integer, maximum: 1234567890123456789 } } }`,
      "my api #1/paths/all pets.json": answeringWith("../models/pet.yaml"),
      "my api #1/paths/one.yaml": `get:
  parameters: [{ name: id, in: path, schema: { $ref: "../api.yaml#/components/schemas/Id" } }]
  responses: { 200: { content: { application/json: { schema: { $ref: ../models/pet.yaml } } } } }`,
      "my api #1/models/pet.yaml": "properties: { friend: { $ref: pet.yaml } }",
    });
    const { stdout, stderr } = await inProcess(["types", "--openapi", "my api #1/api.yaml"]);
    expect(stderr).toBe("");
    expect(stdout).toMatch(/type Pet = .*friend\?: Pet.*pets_get\(.*Promise<Pet>.*1234567890123456789.*id: number/s);
  });

  test("reads nothing outside its folder, and says what it could not read", async () => {
    const site = await publish({});
    const references = ["../outside.json", "link.json", join(folder, "outside.json"), `${site.url}/a.json`];
    const paths = [...references, "gone.json", "broken.json", "inside.json#/gone", "inside.json"];
    writeAll({
      "outside.json": { type: "string", description: "Private" },
      "confined/api.json": documentOf(
        Object.fromEntries(paths.map((path, index) => [`/p${index}`, answeringWith(path)])),
      ),
      "confined/broken.json": "{",
      "confined/inside.json": { type: "boolean" },
    });
    symlinkSync(join(folder, "outside.json"), join(folder, "confined/link.json"));
    const { code, stdout, stderr } = await inProcess(["types", "--openapi", "confined/api.json"]);
    expect([code, site.requests, stdout.match(/Promise<any>/g).length]).toEqual([0, [], 7]);
    expect(stdout).toContain("Promise<boolean>");
    expect(stdout).not.toContain("Private");
    expect(stderr.match(/is not in the document's folder/g)).toHaveLength(3);
    expect(stderr).toMatch(/gone\.json: no such file/);
    expect(stderr).toMatch(/broken\.json:1:2: not valid JSON/);
    expect(stderr).toContain('"inside.json#/gone" leads nowhere');
  });
});

describe("a document at a URL", () => {
  const DOCUMENT = { ...documentOf({ "/pets": { get: { operationId: "listPets" } } }), servers: [{ url: "/api" }] };
  const listPets = async (...source) => {
    const words = ["run", "-", "--tool-names", "operationId", "--header", "X-Key: secret", "--openapi", ...source];
    return JSON.parse((await inProcess(words, { stdin: "return listPets()" })).stdout);
  };

  test("names its server relative to itself, and may need the headers", async () => {
    const site = await publish({ "/v3/api-docs": DOCUMENT }, (headers) => headers["x-key"] === "secret");
    expect(await listPets(`${site.url}/v3/api-docs`)).toEqual({ url: "/api/pets", key: "secret" });
  });

  test("does not get the headers of an API that is elsewhere", async () => {
    const [site, api] = await Promise.all([publish({ "/api.json": DOCUMENT }), publish({})]);
    expect(await listPets(`${site.url}/api.json`, "--base-url", api.url)).toEqual({ url: "/pets", key: "secret" });
    expect(JSON.stringify(site.requests)).not.toContain("secret");
  });

  test("refers to its own origin only", async () => {
    const other = await publish({});
    write("local.json", { type: "number" });
    const paths = { "/a": answeringWith("../flag.json"), "/b": answeringWith(`${other.url}/b.json`) };
    paths["/c"] = answeringWith(`file://${folder}/local.json`);
    const site = await publish({ "/docs/api": documentOf(paths), "/flag.json": { type: "boolean" } });
    const { stdout, stderr } = await inProcess(["types", "--openapi", `${site.url}/docs/api`]);
    expect(stdout.match(/Promise<\w+>/g)).toEqual(["Promise<boolean>", "Promise<any>", "Promise<any>"]);
    expect([stderr.match(/is not at the document's origin/g).length, other.requests]).toEqual([2, []]);
  });

  test.each([
    ["/docs", "is a web page"],
    ["/private?key=secret", "/private: the server answered HTTP 401."],
  ])("%s is refused with its cause", async (path, message) => {
    const site = await publish({ "/docs": "<!doctype html>" }, () => path === "/docs");
    const { code, stderr } = await inProcess(["types", "--openapi", site.url + path]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(stderr).not.toContain("secret");
  });
});

test("--deny knows a DELETE by its method", async () => {
  const api = await startApi();
  const source = [
    "--openapi",
    write("repos.json", documentOf({ "/repos/{id}": { get: {}, delete: {} } })),
    "--base-url",
    api.url,
  ];
  const { code } = await inProcess(["run", "-", "--deny", "*delete*", ...source], {
    stdin: 'await repos_eraseById({ id: "1" })',
  });
  expect([code, api.requests]).toEqual([1, []]);
});

test("check makes no prefix of the document's title", async () => {
  const document = {
    ...documentOf({ "/repos/{owner}/issues": { get: {} } }),
    info: { title: "A long title ".repeat(5) },
  };
  expect((await inProcess(["check", "--target", "openai", "--openapi", write("titled.json", document)])).code).toBe(0);
});

test("--fix refuses a list that interlinked schemas would make huge", async () => {
  const indexes = Array.from({ length: 200 }, (_, index) => index);
  const schema = (index) => ({ description: "Text. ".repeat(60), properties: { next: ref(`S${(index + 1) % 200}`) } });
  const document = documentOf(
    Object.fromEntries(indexes.map((index) => [`/p${index}`, answeringWith(ref(`S${index}`).$ref)])),
    Object.fromEntries(indexes.map((index) => [`S${index}`, schema(index)])),
  );
  const { code, stdout, stderr } = await inProcess(["check", "--fix", "--openapi", write("linked.json", document)]);
  expect({ code, stdout, stderr }).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("at most 20 times"),
  });
});
