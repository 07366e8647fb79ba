// Entries with `accounts: "per-user"`, against a real oidc-provider and servers on loopback.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { McpServer } from "@modelcontextprotocol/server";
import { withLateChecks } from "@toolshape/policy/internal";
import { maskSecrets } from "@toolshape/schema-ast/internal";
import { openSources } from "@toolshape/sources";
import { memoryStore } from "@toolshape/store";
import { lengthenGrace } from "@toolshape/testing/grace";
import { startKeyServer } from "@toolshape/testing/key-server";
import { listenOnLoopback } from "@toolshape/testing/loopback";
import { serveHttpV2 } from "@toolshape/testing/mcp-http";
import { signInAs, startOAuthServer } from "@toolshape/testing/oauth-server";
import { afterAll, afterEach, expect, onTestFinished, test, vi } from "vitest";

const notes = await startOAuthServer();
const keyed = await startKeyServer(1);
afterAll(() => Promise.all([notes.close(), keyed.close()]));
afterEach(() => vi.useRealTimers());

const folder = mkdtempSync(join(tmpdir(), "toolshape-accounts-"));
afterAll(() => rmSync(folder, { recursive: true }));
const user = (sub) => ({ token: `company-token-of-${sub}`, clientId: "app", scopes: [], extra: { sub } });
const [ann, bob] = [user("ann"), user("bob")];
const CALLBACK = "http://127.0.0.1:1/callback";
let files = 0;

async function open(entry, store = memoryStore()) {
  const file = join(folder, `${files++}.json`);
  writeFileSync(file, JSON.stringify({ mcpServers: { shop: { accounts: "per-user", ...entry } } }));
  const sources = await openSources(file, { store, follow: false });
  onTestFinished(() => sources.close());
  sources.accounts.linkTo = (name, auth) => `https://tools.test/${name}/${auth.extra.sub}`;
  return sources;
}

async function redirectFor(sources, auth, account) {
  return new URL(await signInAs(account, await sources.accounts.begin(auth, "shop", CALLBACK))).searchParams;
}

const connect = async (sources, auth, account) =>
  sources.accounts.finish(auth, await redirectFor(sources, auth, account));
const whoami = async (sources, auth) => (await sources.toolsFor(auth)).find(({ name }) => name === "whoami");

test("each caller is served with their own grant, and all share one list of tools", async () => {
  const sources = await open({ url: notes.url });
  await connect(sources, ann, "ann@shop");
  expect(await sources.toolsFor(bob)).toEqual([]);
  expect(sources.downFor(bob)[0].reason).toContain("https://tools.test/shop/bob");

  const tool = await whoami(sources, ann);
  expect(sources.downFor(ann)).toEqual([]);
  await expect(tool.execute({}, { auth: bob })).rejects.toMatchObject({ effect: "none", message: /shop\/bob/ });
  await expect(tool.execute({})).rejects.toThrow("only for users who have signed in");

  await connect(sources, bob, "bob@shop");
  expect(await sources.toolsFor(bob)).toBe(await sources.toolsFor(ann));
  notes.expireAccessTokens();
  const seen = await Promise.all([ann, bob, ann, bob].map((auth) => tool.execute({}, { auth })));
  expect(seen).toEqual(["ann@shop", "bob@shop", "ann@shop", "bob@shop"]);
});

test("a sign-in is finished once, and only by the user who began it", async () => {
  const sources = await open({ url: notes.url });
  const redirect = await redirectFor(sources, ann, "ann@shop");
  await expect(sources.accounts.finish(bob, redirect)).rejects.toThrow("begun by another user");
  expect(await sources.accounts.list(bob)).toEqual([{ name: "shop", status: "none", ways: ["oauth", "key"] }]);
  await sources.accounts.finish(ann, redirect);
  await expect(sources.accounts.finish(ann, redirect)).rejects.toThrow("or is over");
});

test("an account that is changed on one replica is changed on the other", async () => {
  const store = memoryStore();
  const [here, there] = [await open({ url: notes.url }, store), await open({ url: notes.url }, store)];
  await here.accounts.finish(ann, await redirectFor(there, ann, "first"));
  const tool = await whoami(there, ann);
  expect(await tool.execute({}, { auth: ann })).toBe("first");
  await connect(here, ann, "second");
  expect(await tool.execute({}, { auth: ann })).toBe("second");

  await here.accounts.disconnect(ann, "shop");
  await expect(tool.execute({}, { auth: ann })).rejects.toMatchObject({ effect: "none", message: /shop\/ann/ });
  expect(await there.toolsFor(ann)).toEqual([]);
  expect(await notes.isRefreshTokenAlive(notes.tokens.at(-1))).toBe(false);
});

test("a user's key is sent in place of their own token", async () => {
  const sources = await open({ url: keyed.url });
  expect(await sources.accounts.list(ann)).toEqual([{ name: "shop", status: "none", ways: ["key"] }]);
  await sources.accounts.saveKey(ann, "shop", " key-of-ann-1234\n");
  expect(await (await whoami(sources, ann)).execute({}, { auth: ann })).toBe("ann-1234");
  expect(keyed.authorizations.join()).not.toContain(ann.token);
  // Or one user could blank a text in everybody's results.
  expect(maskSecrets("it is key-of-ann-1234")).toBe("it is key-of-ann-1234");

  await sources.accounts.saveKey(bob, "shop", "not-a-known-key");
  await sources.toolsFor(bob);
  expect(sources.downFor(bob)[0].reason).toMatch(/refuses the user's key: .*shop\/bob/);
  await expect(sources.accounts.saveKey(bob, "shop", "key\u00a0with-a-blank")).rejects.toThrow("outside of ASCII");
});

test("a key that is changed during a run is not sent in the session of the old one", async () => {
  lengthenGrace();
  const sources = await open({ url: keyed.url });
  await sources.accounts.saveKey(ann, "shop", "key-of-staging");
  const tool = await whoami(sources, ann);
  await sources.accounts.saveKey(ann, "shop", "key-of-live");
  const calls = [tool.execute({}, { auth: ann }), tool.execute({}, { auth: ann })];
  expect(await Promise.all(calls)).toEqual(["live", "live"]);
  await expect.poll(() => keyed.sessionsOf("staging")).toBe(0);
});

test("a run goes on when its user changes from a key to a sign-in", async () => {
  const sources = await open({ url: notes.url });
  await connect(sources, bob, "bob@shop");
  await sources.accounts.saveKey(ann, "shop", notes.tokens.at(-2));
  const tool = await whoami(sources, ann);
  await connect(sources, ann, "ann@shop");
  expect(await tool.execute({}, { auth: ann })).toBe("ann@shop");
});

test("a guard may name a tool that the entry leaves out, and closes the server only if it is misspelt", async () => {
  const sources = await open({ url: keyed.url, disabledTools: ["tool_0"] });
  const [right, wrong] = ["shop.tool_0", "shop.tool0x"].map((name) =>
    withLateChecks(sources, { deny: [name] }, () => {}),
  );
  await sources.accounts.saveKey(ann, "shop", "key-of-ann");
  expect((await sources.toolsFor(ann)).map(({ name }) => name)).toEqual(["whoami"]);
  expect(right()).toEqual([]);
  expect(wrong()).toMatchObject([{ tools: ["shop.*"], action: "deny" }]);
});

test("a user's key is masked in their own results and errors, and in nobody else's", async () => {
  const text = "It is key-of-ann-1234.";
  const server = await serveHttpV2(() => {
    const mcp = new McpServer({ name: "shop", version: "1" });
    for (const isError of [false, true])
      mcp.registerTool(`say_${isError}`, {}, () => ({ content: [{ type: "text", text }], isError }));
    return mcp;
  });
  onTestFinished(server.close);
  const sources = await open({ url: server.url });
  await sources.accounts.saveKey(ann, "shop", "key-of-ann-1234");
  await sources.accounts.saveKey(bob, "shop", "key-of-bob-1234");
  const [tool, failing] = await sources.toolsFor(ann);
  const attached = [];
  expect(await tool.execute({}, { auth: ann, attach: (extra) => attached.push(extra) })).toBe(
    "It is [masked-secret:account_key].",
  );
  expect(JSON.stringify(attached)).not.toContain("1234");
  await expect(failing.execute({}, { auth: ann })).rejects.toThrow("It is [masked-secret:account_key].");
  expect(maskSecrets(await tool.execute({}, { auth: bob }))).toBe(text);
  await sources.accounts.saveKey(bob, "shop", "key-of-ann-1234");
  expect(await tool.execute({}, { auth: bob })).toBe("It is [masked-secret:account_key].");
});

test("a store that is away is not taken for a missing account", async () => {
  const sources = await open({ url: keyed.url }, { ...memoryStore(), get: () => Promise.reject(new Error("away")) });
  expect(await sources.toolsFor(ann)).toEqual([]);
  expect(sources.downFor(ann)[0].reason).toBe("The user's account at shop cannot be read from the store now.");
});

test("an idle connection closes, and opens again for the next call", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  const sources = await open({ url: keyed.url });
  await sources.accounts.saveKey(ann, "shop", "key-of-idler");
  const tool = await whoami(sources, ann);
  expect(keyed.sessionsOf("idler")).toBe(1);
  vi.advanceTimersByTime(5 * 60_000);
  vi.useRealTimers();
  lengthenGrace();
  await expect.poll(() => keyed.sessionsOf("idler")).toBe(0);
  expect(await tool.execute({}, { auth: ann })).toBe("idler");
});

test("an API gets each caller's key, and another origin gets none", async () => {
  const echo = (request, response) => response.end(request.headers["x-key"]?.toUpperCase() ?? "nothing");
  const elsewhere = await listenOnLoopback(echo);
  const api = await listenOnLoopback((request, response) =>
    request.url === "/moved" ? response.writeHead(307, { location: elsewhere.url }).end() : echo(request, response),
  );
  onTestFinished(() => Promise.all([api.close(), elsewhere.close()]));
  const get = { responses: { 200: { description: "", content: { "text/plain": {} } } } };
  const document = {
    openapi: "3.1.0",
    info: { title: "Shop", version: "1" },
    paths: { "/me": { get }, "/moved": { get } },
  };
  writeFileSync(join(folder, "api.json"), JSON.stringify(document));
  const sources = await open({ openapi: "api.json", baseUrl: api.url, keyHeader: "X-Key" });
  const [me, moved] = await sources.toolsFor(ann);

  await sources.accounts.saveKey(ann, "shop", "api-key-of-ann");
  await expect(me.execute({}, { auth: bob })).rejects.toThrow("https://tools.test/shop/bob");
  await sources.accounts.saveKey(bob, "shop", "api-key-of-bob");
  const calls = [me.execute({}, { auth: ann }), me.execute({}, { auth: bob }), moved.execute({}, { auth: ann })];
  expect(await Promise.all(calls)).toEqual(["API-KEY-OF-ANN", "API-KEY-OF-BOB", "nothing"]);
  await sources.accounts.saveKey(ann, "shop", "UPPER-KEY-1234");
  expect(await me.execute({}, { auth: ann })).toBe("[masked-secret:account_key]");
});

test("callers take turns at an API with a concurrency", async () => {
  const arrived = [];
  const api = await listenOnLoopback(({ url }, response) => response.end(`${arrived.push(url.slice(1))}`));
  onTestFinished(api.close);
  const parameters = [{ name: "who", in: "path", required: true, schema: { type: "string" } }];
  const paths = { "/{who}": { get: { parameters, responses: { 200: { description: "" } } } } };
  writeFileSync(
    join(folder, "turns.json"),
    JSON.stringify({ openapi: "3.1.0", info: { title: "Shop", version: "1" }, paths }),
  );
  const [tool] = (await open({ openapi: "turns.json", baseUrl: api.url, concurrency: 1, accounts: undefined })).tools;
  await Promise.all([ann, ann, ann, ann, bob].map((auth) => tool.execute({ who: auth.extra.sub }, { auth })));
  expect(arrived).toEqual(["ann", "ann", "bob", "ann", "ann"]);
});

test.each([
  [{ command: "node" }, '"accounts" is for remote servers only'],
  [{ url: keyed.url, accounts: "per_user" }, 'must be "per-user"'],
  [{ url: keyed.url, headers: { Authorization: "Bearer shared" } }, '"headers" gives one account for all'],
  [{ url: keyed.url, keyHeader: "X-Key", headers: { "x-key": "shared" } }, '"headers" gives one account for all'],
  [{ url: keyed.url, oauth: { grant: "client_credentials", clientId: "a", clientSecret: "b" } }, '"oauth.grant" gives'],
])("%j is an error", async (entry, message) => {
  const file = join(folder, `${files++}.json`);
  writeFileSync(file, JSON.stringify({ mcpServers: { shop: { accounts: "per-user", ...entry } } }));
  const said = [];
  await openSources(file, { follow: false, onDiagnostic: (found) => said.push(found.message) }).catch(() => {});
  expect(said.join()).toContain(message);
});
