import { expect, test } from "vitest";
import { CLIENTS, connect, gatewayOf } from "./support/connect.ts";
import { shop } from "./support/shop.ts";

const ATTACH = `await attachFile({ name: "é #1.csv", data: "\\uFEFFa,b\\r\\n".repeat(400_000) });
  await attachFile({ name: "logo.png", data: new Uint8Array([137, 80, 0]) })`;

const execute = (client, code) => client.callTool({ name: "execute_code", arguments: { code } });

test.each(CLIENTS)("a client of $era reads attached files by their links, over $over", async (kind) => {
  const { client } = await connect(gatewayOf(shop().tools), kind);
  const [summary, ...links] = (await execute(client, ATTACH)).content;
  expect(summary.text.length).toBeLessThan(400);
  expect(links).toMatchObject([
    { type: "resource_link", name: "é #1.csv", mimeType: "text/csv", size: 3_200_000 },
    { type: "resource_link", name: "logo.png", mimeType: "image/png", size: 3 },
  ]);
  const [csv, png] = await Promise.all(links.map(async ({ uri }) => (await client.readResource({ uri })).contents[0]));
  expect(csv.text === "\uFEFFa,b\r\n".repeat(400_000)).toBe(true);
  expect(png.blob).toBe("iVAA");
});

test("get_run gives the links again, and another caller gets nothing", async () => {
  const gateway = gatewayOf(shop().tools);
  const [ann, bob] = [await connect(gateway, { user: "ann" }), await connect(gateway, { user: "bob" })];
  const [, link] = (await execute(ann.client, 'await attachFile({ name: "a.txt", data: "mine" })')).content;
  const getRun = async (args) => (await ann.client.callTool({ name: "get_run", arguments: args })).content;
  const [{ id }] = JSON.parse((await getRun({}))[0].text).runs;
  expect((await getRun({ id }))[1]).toEqual(link);
  await expect(bob.client.readResource({ uri: link.uri })).rejects.toThrow(/not found/i);
  expect((await bob.client.listResources()).resources).toEqual([]);
});

test("a resource or a link that a script returns reaches the client as one", async () => {
  const blocks = [
    { type: "resource", resource: { uri: "db://dump", mimeType: "application/zip", blob: "AAAA".repeat(10_000) } },
    { type: "resource_link", uri: "db://next", name: "next" },
  ];
  const { client } = await connect(gatewayOf(shop().tools));
  const [summary, ...rest] = (await execute(client, `return ${JSON.stringify(blocks)}`)).content;
  expect(summary.text.length).toBeLessThan(200);
  expect(rest).toEqual(blocks);
});
