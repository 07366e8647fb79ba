import { expect, test } from "vitest";
import { documentOf, ref } from "./pet-api.ts";
import { call, requestOf, serve, swagger, TEXT } from "./support.ts";

const PROJECT = { ...TEXT, pattern: "^projects/[^/]+$" };
const getting = (path, fields) =>
  documentOf({ [path]: { get: { parameters: [{ name: "name", in: "path", schema: TEXT, ...fields }] } } }, { PROJECT });
const matching = (pattern) => ({ schema: { ...TEXT, pattern } });

test.each([
  ["{name}", { schema: PROJECT }],
  ["{name}", { schema: ref("PROJECT") }],
  ["{name}", { "x-ms-skip-url-encoding": true }],
  ["{name}", { "x-multi-segment": true }],
  ["{+name}", {}],
  ["{+name}", { name: "+name" }],
  ["{name+}", {}],
  ["{*name}", {}],
  ["{name:path}", {}],
  ["{name=projects/*}", {}],
  ["{name=**}", {}],
])("%s with %j keeps its slashes, and nothing else unencoded", async (placeholder, fields) => {
  const { line } = await requestOf(getting(`/v1/${placeholder}:get`, fields), { name: "projects/a b?#%2F:c" });
  expect(line).toBe("GET /v1/projects/a%20b%3F%23%252F%3Ac:get");
});

test.each([
  {},
  { "x-ms-skip-url-encoding": false },
  matching("^[\\w:/]+$"),
  matching("^(?!/).+$"),
  matching("/^.+$/"),
  matching("^arn:\\w+/.+$"),
])("%j does not say so, and a slash is encoded", async (fields) => {
  expect((await requestOf(getting("/v1/{name}", fields), { name: "arn:a/b" })).line).toBe("GET /v1/arn%3Aa%2Fb");
});

test.each(["groups/7", "/groups/7"])("Azure's scope may be %s", async (scope) => {
  const parameters = [{ name: "scope", in: "path", type: "string", "x-ms-skip-url-encoding": true }];
  const { line } = await requestOf(swagger({ "/{scope}/roles": { get: { parameters } } }), { scope });
  expect(line).toBe("GET /groups/7/roles");
});

test.each([
  ["/v1/{+name}", "a/../../admin"],
  ["/v1/{+name}", "a//b"],
  ["/{+name}", "//other.example/a"],
  ["/v1/{name=projects/*}", "projects/a/secrets"],
  ["/v1/{name=*}", "a/b"],
])("%s does not lead elsewhere with %s", async (path, name) => {
  const { api, tool } = await serve(getting(path));
  expect((await call(tool, { name })).status).not.toBe("completed");
  expect(api.requests).toEqual([]);
});
