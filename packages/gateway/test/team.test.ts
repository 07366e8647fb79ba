// A team's gateway on loopback, with one real oidc-provider for the company and one for the shop.

import { listen } from "@toolshape/gateway/node";
import { createTeamGateway } from "@toolshape/gateway/team";
import { connectMcpServers } from "@toolshape/mcp-adapter";
import { encryptStore, memoryStore } from "@toolshape/store";
import { startCompany } from "@toolshape/testing/company";
import { ConsoleUser } from "@toolshape/testing/console-user";
import { freePort } from "@toolshape/testing/free-port";
import { gatewayClient } from "@toolshape/testing/gateway-client";
import { signInAs } from "@toolshape/testing/oauth-server";
import { startShop } from "@toolshape/testing/shop";
import { importJWK, SignJWT, UnsecuredJWT } from "jose";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";

const [company, shop, port] = await Promise.all([startCompany(), startShop(), freePort()]);
company.groups = { ann: ["managers"], meg: ["managers"], audrey: ["security"] };
const origin = `http://127.0.0.1:${port}`;
const mcpUrl = `${origin}/mcp`;

const written = [];
const memory = await encryptStore(memoryStore(), { key: "ab".repeat(32) });
const store = {
  ...memory,
  set: (key, text, ...rest) => written.push(key, text) && memory.set(key, text, ...rest),
  add: (key, text, ...rest) => written.push(key, text) && memory.add(key, text, ...rest),
};
const sources = await connectMcpServers(
  { mcpServers: { shop: { url: shop.server.url, accounts: "per-user" } } },
  { store },
);
const gateway = await createTeamGateway(sources, {
  issuer: company.issuer,
  publicUrl: origin,
  store,
  typeCheck: false,
  auditors: { groups: "security" },
  rules: [{ tools: "shop.refund", action: "ask", approvers: { groups: "managers" } }],
});
const listener = await listen(gateway, { port });
afterAll(async () => {
  await listener.close();
  await Promise.all([sources.close(), company.close(), shop.server.close()]);
});

async function userOf(name) {
  const user = new ConsoleUser(origin, name);
  await user.signIn();
  return user;
}
const [ann, bob, meg, audrey] = await Promise.all(["ann", "bob", "meg", "audrey"].map(userOf));
await ann.connect("shop", "ann@shop");

const now = () => Math.floor(Date.now() / 1000);
const claimsOf = (sub) => ({ sub, iss: company.issuer, aud: mcpUrl, exp: now() + 600, groups: company.groups[sub] });
async function tokenOf(sub, changes = {}, key = company.key) {
  const jwt = new SignJWT({ ...claimsOf(sub), ...changes });
  return jwt.setProtectedHeader({ alg: "RS256", kid: key.kid }).sign(await importJWK(key, "RS256"));
}

function ping(bearer) {
  const headers = { "content-type": "application/json", ...(bearer && { authorization: `Bearer ${bearer}` }) };
  return fetch(mcpUrl, { method: "POST", headers, body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" }) });
}

async function clientWith(bearer, capabilities = {}, era = "2026") {
  const made = gatewayClient(era, capabilities);
  const requestInit = { headers: { authorization: `Bearer ${await bearer}` } };
  await made.client.connect(new made.HttpTransport(new URL(mcpUrl), { requestInit }));
  onTestFinished(() => made.client.close());
  return made;
}

describe("sign-in", () => {
  test("a stranger is challenged, and finds the issuer", async () => {
    const response = await ping();
    expect(response.status).toBe(401);
    const [, metadata] = /^Bearer resource_metadata="(.+)"$/.exec(response.headers.get("www-authenticate"));
    expect(await (await fetch(metadata)).json()).toMatchObject({
      resource: mcpUrl,
      authorization_servers: [company.issuer],
    });
    expect((await ping(await tokenOf("ann"))).status).toBe(200);
  });

  const withPublicKey = () =>
    new SignJWT(claimsOf("ann"))
      .setProtectedHeader({ alg: "HS256", kid: company.key.kid })
      .sign(Buffer.from(company.key.n));
  const altered = async () => (await tokenOf("bob")).replace(/\..*\./, /\..*\./.exec(await tokenOf("ann"))[0]);

  test.each([
    ["another audience", () => tokenOf("ann", { aud: shop.server.url }), "audience"],
    ["no audience", () => tokenOf("ann", { aud: undefined }), "audience"],
    ["another issuer", () => tokenOf("ann", { iss: shop.server.issuer }), "iss"],
    ["an expired token", () => tokenOf("ann", { exp: now() - 60 }), "expired"],
    ["no expiry", () => tokenOf("ann", { exp: undefined }), "exp"],
    ["no subject", () => tokenOf(undefined), "sub"],
    ["no signature", () => new UnsecuredJWT(claimsOf("ann")).encode(), "not a JWT signed"],
    ["a shared-secret algorithm", withPublicKey, "not a JWT signed"],
    ["altered claims", altered, "not a JWT signed"],
    ["the shop's token", () => shop.server.tokens[0], "not a JWT signed"],
    ["a made-up key", async () => (await ann.makeKey()).replace(/_[\da-f]{8}/, "_00000000"), "unknown"],
  ])("%s gets nothing", async (_, bearer, reason) => {
    const response = await ping(await bearer());
    expect(response.status).toBe(401);
    expect(response.headers.get("www-authenticate")).toMatch(new RegExp(`error="invalid_token".*${reason}`));
  });

  test("the issuer's new key counts, and its old one no longer", async () => {
    const old = await tokenOf("ann");
    company.rotateKey();
    await vi.waitFor(async () => expect((await ping(await tokenOf("ann"))).status).toBe(200), { timeout: 10_000 });
    expect((await ping(old)).status).toBe(401);
  });

  test("a personal key is stored as a hash, and ends when it is revoked or expires", async () => {
    const [revoked, expiring] = [await bob.makeKey(), await bob.makeKey()];
    expect((await ping(revoked)).status).toBe(200);
    expect(written.join()).not.toContain(revoked.slice(4, 40));

    const [{ id }] = (await bob.ask("accounts")).keys;
    await meg.ask("accounts/revoke-key", { id });
    expect((await ping(revoked)).status).toBe(200);
    await bob.ask("accounts/revoke-key", { id });
    expect([(await ping(revoked)).status, (await ping(expiring)).status]).toEqual([401, 200]);

    expect(await bob.ask("accounts/make-key", { name: "for ever", days: 91 })).toMatchObject({ status: 400 });
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 31 * 24 * 3_600_000 });
    onTestFinished(() => vi.useRealTimers());
    expect((await ping(expiring)).status).toBe(401);
  });

  test("a person is one caller with any client's token, their key and their session", async () => {
    const editor = await clientWith(tokenOf("ann", { client_id: "editor" }));
    expect(await editor.execute("return shop.whoami()")).toMatchObject({ output: "ann@shop" });
    const [{ id }] = await ann.ask("runs");
    for (const bearer of [tokenOf("ann", { client_id: "chat" }), ann.makeKey()]) {
      expect(await (await clientWith(bearer, {}, "2025")).getRun({ id })).toMatchObject({ output: "ann@shop" });
    }
  });

  test("a session is only for the console, and ends when its user signs out", async () => {
    const sam = await userOf("sam");
    expect((await sam.visit(mcpUrl, { method: "POST" })).status).toBe(401);
    expect(await sam.ask("overview")).toMatchObject({ user: "sam@example.com" });
    await sam.ask("accounts/sign-out", {});
    expect(await sam.ask("overview")).toMatchObject({ status: 401 });
  });

  test("a sign-in ends only in the browser that began it, and leads only into the console", async () => {
    const [sam, other] = [new ConsoleUser(origin, "sam"), new ConsoleUser(origin, "other")];
    const back = await signInAs("sam", (await sam.visit("sign-in")).headers.get("location"));
    expect(await (await other.visit(back)).text()).toContain("begun in another browser");
    expect(await other.ask("overview")).toMatchObject({ status: 401 });
    expect(await sam.signIn("sign-in?to=%23view=history")).toBe(`${origin}/console/#view=history`);
    expect(await other.signIn("sign-in?to=//elsewhere.test/")).toBe(`${origin}/console/`);
  });
});

describe("a key and a session", () => {
  function minutesPass(minutes) {
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + minutes * 60_000 });
    onTestFinished(() => vi.useRealTimers());
  }

  function issuerRefreshes(when) {
    company.refreshes = when;
    onTestFinished(() => void Object.assign(company, { refreshes: "always" }));
  }

  test.each(["always", "on consent"])("end with their user, at an issuer that refreshes %s", async (when) => {
    issuerRefreshes(when);
    const user = await userOf(`leaver-${when.length}`);
    const key = await user.makeKey();
    // Each refresh token works once.
    for (const _ of [1, 2]) {
      minutesPass(6);
      expect(await Promise.all([key, key, key].map(ping))).toMatchObject(Array(3).fill({ status: 200 }));
    }
    company.disabled.add(user.name);
    minutesPass(6);
    expect((await ping(key)).headers.get("www-authenticate")).toContain("no longer confirms the key's owner");
    expect(await user.ask("overview")).toMatchObject({ status: 401 });

    company.disabled.delete(user.name);
    await user.signIn();
    expect((await ping(key)).status).toBe(200);
  });

  test("wait while the issuer is away, and need no new sign-in afterwards", async () => {
    const user = await userOf("patient");
    const key = await user.makeKey();
    minutesPass(6);
    const { fetch } = globalThis;
    const outage = vi
      .spyOn(globalThis, "fetch")
      .mockImplementation(async (url, init) =>
        `${url}`.startsWith(company.issuer)
          ? Response.json({ error: "server_error" }, { status: 500 })
          : fetch(url, init),
      );
    const during = await ping(key).finally(() => outage.mockRestore());
    expect([during.status, (await ping(key)).status]).toEqual([503, 200]);
    expect(await user.ask("overview")).toMatchObject({ user: "patient@example.com" });
  });

  test("have the claims that their user has now", async () => {
    await (await clientWith(tokenOf("dee"))).execute("return 1");
    company.groups.temp = ["security"];
    const temp = await userOf("temp");
    expect(await temp.ask("runs")).not.toEqual([]);
    company.groups.temp = [];
    minutesPass(6);
    expect(await temp.ask("runs")).toEqual([]);
  });

  test("need a refresh token: without one there is no key, and the session ends with its token", async () => {
    issuerRefreshes("never");
    const user = await userOf("guest");
    expect((await user.ask("accounts/make-key", { name: "laptop", days: 7 })).message).toContain("refresh token");
    minutesPass(59);
    expect(await user.ask("overview")).toMatchObject({ user: "guest@example.com" });
    minutesPass(2);
    expect(await user.ask("overview")).toMatchObject({ status: 401 });
  });
});

describe("own accounts", () => {
  test("a caller without one gets a link that works for nobody else", async () => {
    const client = await clientWith(tokenOf("cy"));
    const { error } = await client.execute("return shop.whoami()");
    expect(error).toContain("shop is called with each user's own account");
    expect(error).not.toContain("not defined");
    const [link] = /http\S+/.exec(error);
    expect(await client.search("whoami")).toContain(link);

    expect((await bob.visit(link)).status).toBe(403);
    const cy = new ConsoleUser(origin, "cy");
    expect(await cy.signIn(link)).toBe(link);
    expect((await cy.visit(link)).headers.get("location")).toBe(`${origin}/console/#view=accounts&account=shop`);

    const back = await cy.beginToConnect("shop", "cy@shop");
    for (const other of [bob, new ConsoleUser(origin, "stranger")]) expect((await other.visit(back)).status).toBe(400);
    expect((await bob.ask("accounts")).accounts).toMatchObject([{ status: "none" }]);
    expect((await cy.visit(back)).status).toBe(302);
    expect(await client.execute("return shop.whoami()")).toMatchObject({ output: "cy@shop" });
  });
});

describe("another user's", () => {
  test("run is shown only to them and to an auditor", async () => {
    await (await clientWith(tokenOf("ann"))).execute('return "for Ann alone"');
    const [{ id, caller }] = await ann.ask("runs");
    expect((await (await clientWith(tokenOf("bob"))).getRun({ id })).error).toContain("no run with this id");
    // Meg is a manager, but this run has asked her nothing.
    for (const other of [bob, meg]) expect(await other.ask(`runs/${caller}/${id}`)).toMatchObject({ status: 404 });
    expect(await bob.ask("runs")).toEqual([]);
    expect(await audrey.ask(`runs/${caller}/${id}`)).toMatchObject({ output: "for Ann alone" });
  });

  test("file is given neither to a client nor to the console", async () => {
    const [hers, his] = [await clientWith(tokenOf("ann")), await clientWith(tokenOf("bob"))];
    const { media } = await hers.execute('await attachFile({ name: "pay.csv", data: "ann,100" })');
    const [{ uri }] = media;
    expect(await hers.client.readResource({ uri })).toMatchObject({ contents: [{ text: "ann,100" }] });
    await expect(his.client.readResource({ uri })).rejects.toThrow(/not found/i);

    const [{ id, caller }] = await ann.ask("runs");
    const download = `-/runs/${caller}/${id}/files/${new URL(uri).host}`;
    expect(await (await ann.visit(download)).text()).toBe("ann,100");
    expect((await bob.visit(download)).status).toBe(404);
  });

  test("handle opens nothing", async () => {
    const [hers, his] = [await clientWith(tokenOf("ann")), await clientWith(tokenOf("bob"))];
    const summary = await hers.execute('return "Ann ".repeat(20_000)');
    const [reading] = /await \w+\(\\?"[^)]+\)/.exec(JSON.stringify(summary));
    const script = `return (${reading.replaceAll("\\", "")}).length`;
    expect(await hers.execute(script)).toMatchObject({ output: 80_000 });
    expect(await his.execute(script)).toMatchObject({ isError: true });
  });
});

describe("approvers", () => {
  test("a manager decides, and never the requester, though she is one", async () => {
    const client = await clientWith(tokenOf("ann"), { elicitation: { form: {} } });
    const asked = vi.fn(() => ({ action: "accept", content: { approve: true } }));
    client.answerWith("elicitation/create", asked);
    const { status, runId } = await client.execute("return shop.refund({ amount: 250 })");
    expect(status).toBe("paused");

    const [{ caller }] = (await meg.ask("overview")).waiting;
    const path = `runs/${caller}/${runId}`;
    const { paused, open } = await meg.ask(path);
    const answer = { pausedId: paused.id, calls: open, approved: true };
    for (const other of [ann, bob, audrey]) expect(await other.ask(`${path}/answer`, answer)).toEqual({ decided: 0 });
    expect((await bob.ask("overview")).waiting).toEqual([]);
    expect(await client.getRun({ id: runId, waitSeconds: 1 })).toMatchObject({ status: "paused" });
    expect([shop.refunds, asked.mock.calls]).toEqual([[], []]);

    expect(await meg.ask(`${path}/answer`, answer)).toEqual({ decided: 1 });
    expect(await client.getRun({ id: runId })).toMatchObject({ output: "Refunded 250." });
    expect(shop.refunds).toEqual([{ account: "ann@shop", amount: 250 }]);
    expect((await meg.ask(path)).toolCalls).toMatchObject([{ approver: "meg@example.com (meg)" }]);
  });
});

test.each([
  [{ issuer: "http://login.example.com" }, "must be an https:// address"],
  [{ publicUrl: "http://tools.example.com" }, "must be an https:// address"],
  [{ publicUrl: `${origin}/tools` }, "without a path"],
  [{ issuer: `${company.issuer}/other` }, "metadata could not be read"],
  [{ store: memoryStore() }, "needs an encrypted store"],
  [{ isuer: "" }, "isuer"],
])("%j stops the start", async (change, message) => {
  await expect(createTeamGateway([], { issuer: company.issuer, publicUrl: origin, store, ...change })).rejects.toThrow(
    message,
  );
});

test("a rule that misspells a per-user server stops the start", async () => {
  const options = {
    issuer: company.issuer,
    publicUrl: origin,
    store,
    rules: [{ tools: "shpo.refund", action: "deny" }],
  };
  await expect(createTeamGateway(sources, options)).rejects.toThrow("Did you mean shop.refund?");
});
