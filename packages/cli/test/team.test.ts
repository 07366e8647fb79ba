import { startCompany } from "@toolshape/testing/company";
import { ConsoleUser } from "@toolshape/testing/console-user";
import { freePort } from "@toolshape/testing/free-port";
import { startKeyServer } from "@toolshape/testing/key-server";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { signInOf } from "../src/team.ts";
import { start, toolshape, write } from "./support/cli.ts";
import { eventually } from "./support/gateway.ts";

const [company, shop, port] = await Promise.all([startCompany(), startKeyServer(), freePort()]);
afterAll(() => Promise.all([company.close(), shop.close()]));

const origin = `http://127.0.0.1:${port}`;
const KEY = { TOOLSHAPE_STORE_KEY: "5e".repeat(32) };
const config = write("team.json", JSON.stringify({ mcpServers: { shop: { url: shop.url, accounts: "per-user" } } }));
const serve = ["serve", "--config", config, "--store", "memory", "--http", `${port}`];
const signIn = ["--issuer", company.issuer, "--public-url", origin];
const policy = (name, rule) => ["--policy", write(name, JSON.stringify({ rules: [rule] }))];

test.each([
  ["Set TOOLSHAPE_STORE_KEY", signIn, {}],
  ["Unset TOOLSHAPE_TOKEN", signIn, { ...KEY, TOOLSHAPE_TOKEN: "sesame" }],
  ["Did you mean shop.whoami?", [...signIn, ...policy("server.json", { tools: "shpo.whoami", action: "deny" })], KEY],
])("it does not start, and says: %s", async (message, flags, env) => {
  const { code, stderr } = await toolshape([...serve, ...flags], { env });
  expect(stderr).toContain(message);
  expect(code).toBe(2);
});

test.each([
  ["--issuer needs --http and --public-url", { issuer: company.issuer, http: port }],
  ["go with --issuer", { publicUrl: origin, http: port }],
])("flags that lack their other half are refused: %s", (message, flags) => {
  expect(() => signInOf(flags, undefined)).toThrow(message);
});

test("a command without users says why it has none of a per-user server's tools", async () => {
  const { stderr } = await toolshape(["list", "--config", config, "--store", "memory"]);
  expect(stderr).toContain("only for users who have signed in");
  expect(shop.authorizations).toEqual([]);
});

test("the tool that a rule has misspelt is denied once a user has connected its server, until the file is mended", async () => {
  const rule = (tools) => policy("typo.json", { tools, callers: { sub: "bob" }, action: "deny" });
  const { child, output } = start([...serve, ...signIn, "--expose", "shop.*", ...rule("shop.whoim")], KEY);
  onTestFinished(() => child.kill());
  await eventually(() => expect(output.stderr).toContain(`its console at ${origin}/console`));

  const ann = new ConsoleUser(origin, "ann");
  await ann.signIn();
  await ann.ask("accounts/save-key", { name: "shop", key: "key-of-ann" });
  const headers = {
    authorization: `Bearer ${await ann.makeKey()}`,
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  const list = async () =>
    (
      await fetch(`${origin}/mcp`, { method: "POST", headers, body: '{"jsonrpc":"2.0","id":1,"method":"tools/list"}' })
    ).text();
  expect(await list()).not.toContain("shop__whoami");
  await eventually(() => expect(output.stderr).toContain("Did you mean shop.whoami?\nUntil it is mended"));
  rule("shop.whoami");
  await eventually(async () => expect(await list()).toContain("shop__whoami"));
  rule("shop.hwoami");
  await eventually(() => expect(output.stderr).toContain("The rules stay as they were."));
});
