import { expect, test } from "vitest";
import { selectTools } from "../src/index.ts";

const tool = (name, fields = {}) => ({
  name,
  namespace: "s",
  description: "",
  parameters: {},
  execute() {},
  ...fields,
});
const kept = (tools, selection) => selectTools(tools, selection).tools.map(({ name }) => name);

test("patterns ignore letter case", () => {
  const tools = ["DeleteBucket", "bulkDelete", "ÉCRIRE", "read"].map((name) => tool(name));
  expect(kept(tools, { deny: ["*delete*", "écrire"] })).toEqual(["read"]);
});

test.each([
  "get-file",
  "get_file",
  "my-db.get-file",
  "my_db.get-file",
  "my-db.get_file",
  "my-db__get-file",
  "GET /a/{b}",
])("%s names the tool", (pattern) => {
  const tools = [tool("get-file", { namespace: "my-db", aliases: ["GET /a/{b}"] }), tool("other")];
  expect(kept(tools, { allow: [pattern] })).toEqual(["get-file"]);
});

test("a tool that is left out does not hand its identifier to another", () => {
  const { tools } = selectTools([tool("send_mail"), tool("send-mail")], { deny: ["s.send_mail"] });
  expect(tools).toMatchObject([{ name: "send-mail", identifier: { namespace: "s", name: "send_mail_2" } }]);
});

test("a tool that is only for an app's interface is left out", () => {
  const visible = (name, visibility) => tool(name, { _meta: { ui: { visibility } } });
  const tools = [visible("app", ["app"]), visible("none", []), visible("both", ["app", "model"]), visible("unset")];
  expect(kept(tools, {})).toEqual(["both", "unset"]);
});

test("a pattern that matches nothing is reported, with the nearest name", () => {
  const selection = { deny: ["s.delte_all, read,", ""], confirm: ["x*", "s"] };
  expect(selectTools([tool("delete_all"), tool("read")], selection).unmatched).toMatchObject([
    { option: "deny", pattern: "s.delte_all", nearest: "s.delete_all" },
    { option: "deny", pattern: "" },
    { option: "confirm", pattern: "x*" },
    { option: "confirm", pattern: "s", nearest: "s.*" },
  ]);
});

test("a tool that is an instance of a class still works, and is not changed", () => {
  class Counter {
    name = "count";
    #count = 0;
    execute() {
      return ++this.#count;
    }
  }
  const counter = new Counter();
  const [selected] = selectTools([counter], { confirm: ["count"] }).tools;
  expect([selected.execute(), selected.needsApproval, counter.needsApproval]).toEqual([1, true, undefined]);
});
