import { expect, test } from "vitest";
import { callBody, connect, eventually, gatewayOf, OWN_TOOLS, post } from "./support/connect.ts";
import { shop } from "./support/shop.ts";

test("exposed tools are listed beside its own, or alone if nothing is behind those", async () => {
  const { tools } = shop();
  const some = await connect(gatewayOf(tools, { expose: ["stock"] }));
  expect(await some.names()).toEqual([...OWN_TOOLS, "shop__stock"]);
  expect((await some.execute("return shop.stock()")).output).toEqual({ left: 3 });

  const all = await connect(gatewayOf(tools, { expose: ["*"], readOnly: true }));
  expect(await all.names()).toEqual(["shop__stock"]);
  await expect(all.execute("1")).rejects.toThrow("Unknown tool");
});

test("a tool whose name is taken is reported, and the others are served", async () => {
  const { tool } = shop();
  const messages = [];
  const tools = [tool("search_tools", undefined, { namespace: undefined }), tool("a"), tool("a"), tool("b")];
  const { names } = await connect(
    gatewayOf(tools, { expose: ["search_tools", "a"], onDiagnostic: ({ message }) => messages.push(message) }),
  );
  expect(await names()).toEqual([...OWN_TOOLS, "shop__a"]);
  expect(messages).toHaveLength(2);
});

test("a connected client hears of a changed list", async () => {
  const { tools } = shop();
  let count = 1;
  const gateway = gatewayOf(() => tools.slice(0, count), { expose: ["*"] });
  const { client, names } = await connect(gateway, { era: "2025", over: "a connection" });
  const heard = [];
  client.fallbackNotificationHandler = async ({ method }) => heard.push(method);
  count++;
  gateway.notifyChanged();
  await eventually(() => expect(heard).toEqual(["notifications/tools/list_changed"]));
  expect(await names()).toEqual(["shop__stock", "shop__charge"]);
});

test("a long integer keeps its digits both ways", async () => {
  const { tool, received } = shop();
  const gateway = gatewayOf([tool("echo", (args) => args, { outputSchema: { type: "object" } })], { expose: ["*"] });
  const { text } = await post(gateway, { body: callBody("shop__echo", '{"id":9007199254740993}') });
  expect(received).toEqual([["echo", { id: 9007199254740993n }]]);
  expect(text).toContain('"structuredContent":{"id":9007199254740993}');
});

test("a call whose x-mcp-header differs from its argument is refused", async () => {
  const { tool, received } = shop();
  const parameters = { type: "object", properties: { region: { type: "string", "x-mcp-header": "Region" } } };
  const gateway = gatewayOf([tool("query", undefined, { parameters })], { expose: ["*"] });
  const { names, call, sent } = await connect(gateway);
  await names();
  await call("shop__query", { region: "eu" });
  const { body, headers } = sent.at(-1);
  expect(new Headers(headers).get("mcp-param-region")).toBe("eu");
  expect((await post(gateway, { body: body.replace('"eu"', '"us"'), headers })).status).toBe(400);
  expect(received).toEqual([["query", { region: "eu" }]]);
});

test("with a target, its own tools and the exposed ones are listed in its form, and still work", async () => {
  const { tool, received } = shop();
  const parameters = { type: "object", properties: { note: { type: "string" } } };
  const { client, call } = await connect(
    gatewayOf([tool("a", undefined, { parameters }), tool("b")], { expose: ["a"], target: "openai-strict" }),
  );
  const required = (await client.listTools()).tools.map(({ inputSchema }) => inputSchema.required);
  expect(required).toEqual([
    ["query", "limit"],
    ["code", "waitSeconds"],
    ["code"],
    ["id", "waitSeconds", "cancel"],
    ["note"],
  ]);
  await call("shop__a", { note: null });
  await call("execute_code", { code: "await shop.b()", waitSeconds: null });
  expect(received).toEqual(["a", "b"]);
});

test("a name that a target has rewritten stays with its tool when the list changes", async () => {
  const { tool, received } = shop();
  const [dotted, plain] = ["send.mail", "send_mail"].map((name) => tool(name, undefined, { namespace: undefined }));
  let tools = [dotted];
  const { names, call } = await connect(gatewayOf(() => tools, { expose: ["*"], target: "openai-strict" }));
  expect(await names()).toEqual(["send_mail"]);

  tools = [plain, dotted];
  const [late, early] = await names();
  expect(early).toBe("send_mail");
  await call(early, {});
  await call(late, {});
  expect(received).toEqual(["send.mail", "send_mail"]);

  tools = [plain];
  expect(await names()).toEqual([late]);
});
