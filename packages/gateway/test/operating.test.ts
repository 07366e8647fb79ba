import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { createGateway } from "../src/index.ts";
import { CLIENTS, callBody, connect, eventually, gatewayOf, post } from "./support/connect.ts";
import { shop } from "./support/shop.ts";

describe.each(CLIENTS)("when it closes under a $era client over $over", (how) => {
  test("a running script finishes, and a new one is refused", async () => {
    const { tools, received, tool } = shop();
    const { promise, resolve } = Promise.withResolvers();
    const gateway = gatewayOf([...tools, tool("slow", () => promise)], { grace: 60_000 });
    const { execute } = await connect(gateway, how);
    const running = execute("await shop.slow(); return shop.ship()");
    await eventually(() => expect(received).toEqual(["slow"]));
    const closed = gateway.close();
    expect(await execute("await shop.charge()").then(({ error }) => error, String)).toContain("shutting down");
    resolve("");
    expect((await running).output).toBe("done");
    await closed;
    expect(received).toEqual(["slow", "ship"]);
  });

  test("a script that outlasts the grace answers with what it did", async () => {
    const { tools, received } = shop();
    const gateway = gatewayOf(tools, { grace: 1 });
    const running = (await connect(gateway, how)).execute("await shop.charge(); await shop.hang()");
    await eventually(() => expect(received).toContain("hang"));
    await gateway.close();
    const { error, toolCallSummary } = await running;
    expect(error).toMatch(/^aborted.*shutting down/);
    expect(toolCallSummary).toEqual(expect.arrayContaining(["shop.charge: 1 completed", "shop.hang: 1 aborted"]));
  });

  test("an exposed call that outlasts the grace may have taken effect, whether or not it heeds the abort", async () => {
    const { tools, received, tool } = shop();
    const gateway = gatewayOf([...tools, tool("deaf", () => new Promise(() => {}))], { grace: 1, expose: ["*"] });
    const { call } = await connect(gateway, how);
    const running = Promise.all([call("shop__hang", {}), call("shop__deaf", {})]);
    await eventually(() => expect(received).toHaveLength(2));
    await gateway.close();
    const unknown = { isError: true, _meta: { "toolshape/effect": "unknown" } };
    expect(await running).toMatchObject([unknown, unknown]);
  });
});

test.each([{ maxPendingCalls: 1 }, { maxPendingBytes: 1500 }])(
  "past %j a caller is refused, and no other, until there is room",
  async (limits) => {
    const { tools, received } = shop();
    const gateway = gatewayOf(tools, limits);
    const { execute, call } = await connect(gateway);
    const padding = `//${"x".repeat(1000)}`;
    const cancellation = new AbortController();
    execute(`await shop.hang() ${padding}`, { signal: cancellation.signal }).catch(() => {});
    await eventually(() => expect(received).toEqual(["hang"]));
    const refused = await call("execute_code", { code: `await shop.charge() ${padding}` });
    expect(refused).toMatchObject({ isError: true, _meta: { "toolshape/effect": "none" } });
    expect(received).toEqual(["hang"]);
    expect((await (await connect(gateway, { user: "bob" })).execute("return 2")).output).toBe(2);
    cancellation.abort();
    await eventually(async () => expect((await execute(`return 1 ${padding}`)).output).toBe(1));
  },
);

test("a body that does not fit is refused before it is read to its end", async () => {
  const { tools, received } = shop();
  const gateway = gatewayOf(tools, { maxPendingBytes: 100_000 });
  const endless = () => new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(65_536)) });
  expect((await post(gateway, { body: endless() })).status).toBe(413);

  post(gateway, { body: callBody("execute_code", { code: "await shop.hang()" }) });
  await eventually(() => expect(received).toEqual(["hang"]));
  const { status, headers } = await post(gateway, { body: endless() });
  expect([status, headers.get("retry-after")]).toEqual([503, "1"]);
});

test("an event stream says its charset, and a body that is no JSON is refused", async () => {
  const gateway = gatewayOf([]);
  const { headers, result } = await post(gateway, { body: callBody("execute_code", { code: 'return "é"' }) });
  expect(headers.get("content-type")).toBe("text/event-stream; charset=utf-8");
  expect(result.content[0].text).toContain("é");
  expect(await post(gateway, { body: "{" })).toMatchObject({ status: 400, error: { code: -32700 } });
});

test("a wait for a tool is as long as the operator, the tool's server or the script says", async () => {
  const { tool } = shop();
  const nap = () => sleep(2500, "rested");
  const tools = [tool("nap", nap), tool("patient_nap", nap, { timeout: 60_000 })];
  const { execute } = await connect(gatewayOf(tools, { timeout: 1500, waitTimeout: 0, maxWaitTimeout: 60_000 }));
  const capped = await connect(gatewayOf(tools, { timeout: 1500, maxWaitTimeout: 1 }));
  const updates = [];
  const [plain, asked, patient, overCeiling] = await Promise.all([
    execute("return shop.nap()"),
    execute("return await shop.nap()", { waitSeconds: 30, onprogress: ({ message }) => updates.push(message) }),
    execute("return shop.patient_nap()"),
    capped.execute("return shop.nap()", { waitSeconds: 30 }),
  ]);
  expect(plain).toMatchObject({
    error: expect.stringMatching(/^timeout/),
    notes: [expect.stringContaining("waitSeconds, up to 60")],
  });
  expect([asked.output, patient.output, overCeiling.isError]).toEqual(["rested", "rested", true]);
  expect(updates).toContain("Still running");
});

test("a result is cut at the operator's size", async () => {
  const { call } = await connect(gatewayOf([], { maxResultCharacters: 2000 }));
  const { text } = (await call("execute_code", { code: 'return "x".repeat(9000)' })).content[0];
  expect(text.length).toBeLessThanOrEqual(2000);
  expect(text).toContain("recallValue");
});

test.each([
  () => {
    throw new Error("no route to db-7");
  },
  () => Promise.reject(new Error("no route to db-7")),
])("why a caller's tools cannot be listed is told to the operator alone", async (tools) => {
  const reported = [];
  const gateway = gatewayOf(tools, { onDiagnostic: ({ message }) => reported.push(message) });
  const { status, text } = await post(gateway, { body: callBody("execute_code", { code: "return 1" }) });
  expect([status, text.includes("db-7")]).toEqual([500, false]);
  expect(reported).toEqual(["A caller's tools could not be listed: no route to db-7"]);
});

test("a limit out of range is named", () => {
  expect(() => createGateway([], { maxPendingCalls: 0 })).toThrow("maxPendingCalls must be a number of at least 1");
});
