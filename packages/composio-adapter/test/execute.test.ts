import { getEventListeners } from "node:events";
import { ToolError } from "@toolshape/schema-ast";
import { apiError, success } from "@toolshape/testing/composio-mock";
import { expect, it, vi } from "vitest";
import { serve, serveOne } from "./support.ts";

it("runs the listed version for the user, in one request", async () => {
  const { tool, requests } = await serveOne({ version: "20251201_03" });
  expect(await tool.execute({ row: 2 })).toEqual({ row: 2 });
  expect(requests.slice(1)).toMatchObject([
    { path: "/tools/execute/DEMO_RUN", body: { user_id: "ada", version: "20251201_03", arguments: { row: 2 } } },
  ]);
});

it("lists and runs a version that the client pins, and the latest of the other toolkits", async () => {
  const toolkits = { slack: [{ slug: "SLACK_SEND" }], demo: [{ slug: "DEMO_RUN" }] };
  const { getTools, requests } = await serve(toolkits, { toolkitVersions: { SLACK: "20250505_01" } });
  await (await getTools())[0].execute();
  expect(requests.find(({ query }) => query.toolkit_slug === "demo").query.toolkit_versions).toBe("latest");
  expect(requests.at(-1).body).toEqual({ user_id: "ada", version: "20250505_01", arguments: {} });
});

it.each([[{ title: null, etag: "e1" }], [[1, 2]], ["text"], [null]])("delivers %j against its schema", async (data) => {
  const strict = { type: "object", properties: { title: { type: "string" } }, additionalProperties: false };
  const { tool } = await serveOne({ output_parameters: strict, run: () => success(data) });
  expect(await tool.execute({})).toEqual(data);
});

it.each([
  [{ body: { successful: false, error: "channel_not_found", data: {} } }, /^channel_not_found$/],
  [{ body: { successful: false, error: null, data: { status: 403 } } }, 'DEMO_RUN failed: {"status":403}'],
  [apiError(400, "No connected account", 1803), 'composio.toolkits.authorize("ada", "demo")'],
  [apiError(429, "Slow down"), "DEMO_RUN failed. Composio answered HTTP 429: Slow down"],
  [apiError(500, "Broken"), "DEMO_RUN failed. Composio answered HTTP 500: Broken"],
])("rejects %j with the reason, and does not try again", async (reply, message) => {
  const run = vi.fn(() => reply);
  const call = (await serveOne({ run })).tool.execute({});
  await expect(call).rejects.toThrow(message);
  await expect(call).rejects.toBeInstanceOf(ToolError);
  expect(run).toHaveBeenCalledOnce();
});

it("says when Composio does not answer", async () => {
  const { tool, close } = await serveOne({});
  close();
  await expect(tool.execute({})).rejects.toThrow("DEMO_RUN failed. Composio did not answer");
});

it.each([
  [{ body: { successful: false, error: "no such row", data: { row: 9 } } }, undefined, { row: 9 }],
  [apiError(429, "Slow down"), undefined, { error: { message: "Slow down", code: 429, status: 429 } }],
  [{ status: 301, body: null }, undefined, undefined],
  [{ status: 302, body: null }, "unknown", undefined],
  [{ status: 503, body: null }, "unknown", undefined],
  [{ status: 500, body: null }, "unknown", undefined],
  [{ status: 504, body: null }, "unknown", undefined],
  [{ body: "<html>" }, "unknown", undefined],
])("takes the answer %j for the effect %s", async (reply, effect, data) => {
  const error = await (await serveOne({ run: () => reply })).tool.execute({}).catch((thrown) => thrown);
  expect([error.effect, error.data ?? undefined]).toEqual([effect, data]);
});

it.each([302, 307])("follows no redirect of status %i", async (status) => {
  const { tool, requests } = await serveOne({ run: () => ({ status, headers: { location: "/moved" }, body: null }) });
  await expect(tool.execute({})).rejects.toThrow(`HTTP ${status}`);
  expect(requests).toHaveLength(2);
});

it("says that the key was refused, without the part of it that Composio quotes", async () => {
  const { tool } = await serveOne({ run: () => apiError(401, "Invalid API key: ak_12**") });
  const { message, effect, data } = await tool.execute({}).catch((error) => error);
  expect({ message, effect, data }).toEqual({ message: expect.stringMatching(/refused the API key(?!.*ak_)/) });
});

it("tells a connection that broke from one that was never made", async () => {
  const run = vi.fn(() => new Promise(() => served.close()));
  const served = await serveOne({ run });
  await expect(served.tool.execute({})).rejects.toMatchObject({ effect: "unknown" });
  // A connection that was kept alive may be tried first.
  await expect.poll(() => served.tool.execute({}).catch(({ effect }) => effect)).toBe("none");
  expect(run).toHaveBeenCalledOnce();
});

it("keeps the digits of a long integer in a schema, in arguments and in data", async () => {
  const id = 1234567890123456789n;
  const { tool, requests } = await serveOne({ input_parameters: { properties: { id: { const: id } } } });
  expect(tool.parameters.properties.id.const).toBe(id);
  expect(await tool.execute({ id })).toEqual({ id });
  expect(requests.at(-1).body.arguments).toEqual({ id });
});

it("attaches what a successful action says beside its data", async () => {
  const attach = vi.fn();
  const { tool } = await serveOne({ run: () => ({ body: { successful: true, data: 1, error: "2 rows skipped" } }) });
  expect(await tool.execute({}, { attach })).toBe(1);
  expect(attach).toHaveBeenCalledWith({ content: [{ type: "text", text: "2 rows skipped" }] });
});

it("hangs up when aborted", async () => {
  const controller = new AbortController();
  const reason = new Error("no longer wanted");
  const { tool, requests } = await serveOne({ run: () => new Promise(() => controller.abort(reason)) });
  await expect(tool.execute({}, { signal: controller.signal })).rejects.toBe(reason);
  await requests.at(-1).closed;
  await expect(tool.execute({}, { signal: controller.signal })).rejects.toMatchObject({ effect: "none" });
  expect(requests).toHaveLength(2);
});

it("leaves no listener on a signal that outlives the call", async () => {
  const { signal } = new AbortController();
  await (await serveOne({})).tool.execute({}, { signal });
  expect(getEventListeners(signal, "abort")).toEqual([]);
});
