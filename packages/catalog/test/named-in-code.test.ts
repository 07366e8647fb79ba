import { expect, it } from "vitest";
import { Catalog } from "../src/catalog.ts";
import { toolsNamedIn } from "../src/named-in-code.ts";

const tool = (name, namespace?) => ({ name, namespace, description: "", parameters: {}, execute() {} });
const catalog = new Catalog([tool("ship"), tool("read-file", "my-fs"), tool("remove", "my-fs"), tool("remove", "db")]);

it.each([
  ["await ship({})", ["ship"]],
  ["await tools.ship.full({})", ["ship"]],
  ["await my_fs.read_file({}); await db?.remove({})", ["read-file", "db.remove"]],
  ['await tools["my-fs"]["read-file"]({})', ["read-file"]],
  ["const { remove } = db; await remove({})", ["db.remove"]],
  ["const { db: d } = tools; await d.remove({})", ["db.remove"]],
  ["```ts\nawait ship({})\n```", ["ship"]],
  ['// ship later\nawait my_fs.read_file({ ship: "ship", remove: true }); order.ship; list.remove()', ["read-file"]],
  ["(await my_fs.read_file({})).remove", ["read-file"]],
])("finds the tools that %j names", (code, names) => {
  const named = toolsNamedIn(catalog, code);
  expect(named.map(({ namespace, name }) => (namespace === "db" ? `db.${name}` : name))).toEqual(names);
});
