import { expect, test, vi } from "vitest";
import { connect, gatewayOf, OWN_TOOLS } from "./support/connect.ts";
import { shop } from "./support/shop.ts";

/** The server `bank` is up. `shop` is down, and joins at the second try. */
function connectDuringOutage(options, how) {
  const { tools, tool } = shop();
  const bank = [tool("balance", undefined, { namespace: "bank" })];
  let tries = 0;
  const upstream = {
    servers: [{ namespace: "bank", definitions: bank }],
    get down() {
      return tries < 2 ? [{ name: "shop", namespace: "shop", reason: "It exited." }] : [];
    },
    retry: async () => void tries++,
  };
  return connect(
    gatewayOf(() => (tries < 2 ? bank : [...bank, ...tools]), { upstream, showsOutage: () => true, ...options }),
    how,
  );
}

test("a server that is down is named to the model, and tried when a script names it", async () => {
  const { search, execute } = await connectDuringOutage();
  expect(await search("stock")).toMatch(/shop is down.*It exited/);
  await execute("return 1");
  expect((await execute("return shop.stock()")).notes).toEqual([expect.stringMatching(/shop is down.*It exited/)]);
  expect((await execute("return shop.stock()")).output).toEqual({ left: 3 });
});

test.each(["http", "a connection"])(
  "with all tools exposed over %s, the instructions and a call do that",
  async (over) => {
    const { client, names, call } = await connectDuringOutage({ expose: ["*"] }, { over, era: "2025" });
    expect(await names()).toEqual(["bank__balance"]);
    expect(client.getInstructions()).toContain("- shop: It exited.");
    await expect(call("execute_code", { code: "return 1" })).rejects.toThrow("Unknown tool");
    expect(await call("shop__charge", {})).toMatchObject({
      content: [{ text: expect.stringMatching(/shop is down.*It exited/) }],
      isError: true,
      _meta: { "toolshape/effect": "none" },
    });
    expect((await call("shop__charge", {})).content[0].text).toBe("done");
  },
);

test("its own tools are listed for a server that has yet to join", async () => {
  const { names } = await connectDuringOutage({ expose: ["bank.*"] });
  expect(await names()).toEqual([...OWN_TOOLS, "bank__balance"]);
});

test.each([
  [{ deny: ["SHOP.*"] }, false],
  [{ allow: ["bank.*"] }, false],
  [{ deny: ["shop.ship*"] }, true],
  [{ allow: ["bank.*", "stock"] }, true],
])("under %j, whether the model hears of it is %s", async (guards, isTold) => {
  const { client, search } = await connectDuringOutage(guards);
  expect((await search("balance")).includes("shop is down")).toBe(isTold);
  expect(JSON.stringify(await client.listTools()).includes("Down for now: shop")).toBe(isTold);
});

test.each([
  [undefined, false],
  [({ name }) => name === "payroll", true],
])("with tools from a function and showsOutage %s, whether one hears of it is %s", async (showsOutage, isTold) => {
  const { tools } = shop();
  const retry = vi.fn(async () => {});
  const upstream = { servers: [], down: [{ name: "payroll", namespace: "payroll", reason: "It exited." }], retry };
  const { client, search, execute } = await connect(gatewayOf((..._given) => tools, { upstream, showsOutage }));
  expect(JSON.stringify(await client.listTools()).includes("payroll")).toBe(isTold);
  expect((await search("stock")).includes("payroll")).toBe(isTold);
  expect(JSON.stringify(await execute("return payroll.list()")).includes("It exited")).toBe(isTold);
  expect(retry).toHaveBeenCalledOnce();
});
