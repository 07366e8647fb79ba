import { expect, test } from "vitest";
import { createGateway } from "../src/index.ts";
import { connect, gatewayOf, OWN_TOOLS } from "./support/connect.ts";
import { shop } from "./support/shop.ts";

test.each([
  [{ deny: ["*delete*"] }, "DeleteBucket", {}],
  [{ deny: ["*delete*"] }, "remove", { aliases: ["DELETE /buckets/{id}"] }],
  [{ allow: ["shop.STOCK"] }, "wipe", {}],
  [{ readOnly: true }, "wipe", {}],
  [{}, "confirm_purchase", { _meta: { ui: { visibility: ["app"] } } }],
])("under %j, %s can be neither found nor called", async (guards, name, fields) => {
  const { tools, received, tool } = shop();
  const gateway = gatewayOf([...tools, tool(name, undefined, fields)], { ...guards, expose: [name] });
  const { search, execute, call, names } = await connect(gateway);
  expect(await names()).toEqual(OWN_TOOLS);
  expect(await search("shop.*")).not.toContain(name);
  expect((await execute(`await shop.${name}()`)).isError).toBe(true);
  expect((await execute(`await tools.shop["${name}"]()`)).isError).toBe(true);
  await expect(call(`shop__${name}`, {})).rejects.toThrow("Unknown tool");
  expect(received).toEqual([]);
});

test("a denied name is not handed to another tool", async () => {
  const { received, tool } = shop();
  const { execute } = await connect(gatewayOf([tool("send_mail"), tool("send-mail")], { deny: ["shop.send_mail"] }));
  expect((await execute("await shop.send_mail()")).isError).toBe(true);
  expect(received).toEqual([]);
});

test("a name keeps its meaning when a rival joins, and after its own tool has gone", async () => {
  const { tool } = shop();
  const [early, late] = ["my-db", "my_db"].map((namespace) => tool("who", () => namespace, { namespace }));
  let tools = [early];
  const { execute } = await connect(gatewayOf(() => tools));
  expect((await execute("return my_db.who()")).output).toBe("my-db");
  tools = [late, early];
  expect((await execute("return [await my_db.who(), await my_db_2.who()]")).output).toEqual(["my-db", "my_db"]);
  tools = [late];
  expect((await execute("return my_db.who()")).isError).toBe(true);
  expect((await execute("return tools.my_db.who()")).isError).toBe(true);
});

test("an exposed name keeps its meaning too, and a guard may use it", async () => {
  const { tool, received } = shop();
  const [early, late] = ["my.db", "my_db"].map((namespace) => tool("who", () => namespace, { namespace }));
  const wipe = tool("wipe", undefined, { namespace: "my.db" });
  let tools = [early, wipe];
  const { call, names } = await connect(gatewayOf(() => tools, { expose: ["*"], deny: ["my_db__wipe"] }));
  expect(await names()).toEqual(["my_db__who"]);
  tools = [late, early];
  expect((await call("my_db__who", {})).content[0].text).toBe("my.db");
  tools = [late];
  await expect(call("my_db__who", {})).rejects.toThrow("Unknown tool");
  expect(received).toEqual(["who"]);
});

test.each([
  [{ denied: ["ship"] }, 'The gateway has no option "denied". It has: allow, deny,'],
  [{ deny: "ship" }, "deny takes a list of patterns."],
  [{ confirm: ["shop.shpi"] }, "confirm shop.shpi matches no tool. Did you mean shop.ship?"],
])("a gateway whose guard %j would guard nothing is not made", (guards, message) => {
  expect(() => createGateway(shop().tools, guards)).toThrow(message);
});

test("each caller has their own tools and kept values", async () => {
  const { tools, received } = shop();
  const gateway = gatewayOf(async (auth) => (auth.token === "ann" ? tools : tools.slice(0, 1)));
  const [ann, bob] = await Promise.all(["ann", "bob"].map((user) => connect(gateway, { user })));
  const handle = (await ann.execute("return keepValue(await shop.charge())")).output;
  expect((await ann.execute(`return recallValue("${handle}")`)).output).toBe("done");
  expect((await bob.execute(`return recallValue("${handle}")`)).isError).toBe(true);
  expect((await bob.execute("await shop.charge()")).isError).toBe(true);
  expect(await bob.search("shop.*")).not.toContain("charge");
  expect(received).toEqual(["charge"]);
});
