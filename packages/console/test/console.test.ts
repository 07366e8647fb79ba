// The page's requests, against runs of the real sandbox. The page itself is tested in packages/cli/browser-test.
import { readFileSync } from "node:fs";
import { createConsole } from "@toolshape/console";
import { createSandbox } from "@toolshape/sandbox";
import { rememberSecrets } from "@toolshape/schema-ast/internal";
import { callerOf, encryptStore, memoryStore } from "@toolshape/store";
import { describe, expect, test, vi } from "vitest";

const PAGE = "http://localhost:3000/admin/console";
const authOf = (sub) => ({ token: sub, clientId: "test", scopes: [], extra: { sub } });
const PEOPLE = {
  ann: { user: "ann", claims: { sub: "ann", groups: ["managers"] } },
  bob: { user: "bob", claims: { sub: "bob" } },
  max: { user: "max", claims: { sub: "max", groups: ["managers"] } },
  auditor: { user: "auditor", seesAll: true },
  operator: { ownsAll: true },
};
const RULES = [
  { tools: "ship", action: "ask" },
  { tools: "refund", action: "ask", approvers: { groups: "managers" } },
  { tools: "mail", after: "payroll", action: "deny" },
];

function shop(options = { viewerOf: (request) => PEOPLE[request.headers.get("who")] }) {
  const store = memoryStore();
  const received = [];
  const tools = ["ship", "refund", "mail", "payroll"].map((name) => ({
    name,
    description: name,
    parameters: { type: "object" },
    execute: ({ fails }) => (fails ? Promise.reject(new Error("Ada earns 98765")) : received.push(name)),
  }));
  const sandbox = createSandbox(tools, { store, pause: true, rules: RULES });
  const page = createConsole({ store, ...options });
  async function send(path, body, headers = {}) {
    const init = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
    const response = await page.fetch(
      new Request(`${PAGE}/-/${path}`, { ...init, headers: { "content-type": "application/json", ...headers } }),
    );
    return { status: response.status, body: await response.json() };
  }
  async function start(code, user) {
    const auth = user && authOf(user);
    const { id, paused } = await sandbox.run(code, { auth });
    const yes = paused && { pausedId: paused.id, calls: paused.calls.map((call) => call.id), approved: true };
    const resume = async () => sandbox.resume(paused.id, (await sandbox.getRun(id, { auth })).decisions, { auth });
    return { id, path: `runs/${callerOf(auth)}/${id}`, yes, resume };
  }
  const as = (who) => async (path, body) => (await send(path, body, { who })).body;
  return { store, page, received, send, start, as };
}

describe("pairing", () => {
  const codeOf = async (page) => (await page.pairingLink(PAGE)).split("=")[1];

  test("nothing that a model knows of a run shows or decides it", async () => {
    const { send, start } = shop({});
    const { id, path, yes } = await start("await ship()");
    for (const key of ["", id, yes.pausedId, `${id}${id}.${id}`]) {
      for (const request of [["overview"], ["runs"], [path], [`${path}/answer`, yes], [`${path}/cancel`, {}]]) {
        expect((await send(request[0], request[1], { "toolshape-key": key })).status).toBe(401);
      }
      expect((await send("pair", key)).status).toBe(403);
    }
  });

  test("a link pairs one browser, and only for 15 minutes", async () => {
    const { page, send } = shop({});
    const [code, late] = [await codeOf(page), await codeOf(page)];
    const tries = await Promise.all([send("pair", code), send("pair", code)]);
    expect(tries.map(({ status }) => status)).toEqual([200, 403]);
    const { key } = tries[0].body;
    expect((await send("overview", undefined, { "toolshape-key": `${key.slice(0, 65)}${code}` })).status).toBe(401);

    vi.setSystemTime(Date.now() + 16 * 60_000);
    const later = [await send("pair", late), await send("overview", undefined, { "toolshape-key": key })];
    vi.useRealTimers();
    expect(later.map(({ status }) => status)).toEqual([403, 200]);
  });

  test("one browser ends the pairing of all, and the links that have not been used", async () => {
    const { page, send } = shop({});
    const paired = async () => ({ "toolshape-key": (await send("pair", await codeOf(page))).body.key });
    const [own, lost, unused] = [await paired(), await paired(), await codeOf(page)];
    expect([(await send("unpair", {})).status, (await send("unpair", {}, own)).status]).toEqual([401, 200]);
    const tries = [send("runs", undefined, own), send("runs", undefined, lost), send("pair", unused)];
    expect(await Promise.all(tries)).toMatchObject([{ status: 401 }, { status: 401 }, { status: 403 }]);
    expect((await send("runs", undefined, await paired())).status).toBe(200);
  });

  test("a code, a browser and an era of format 1 still work", async () => {
    const { store, send } = shop({});
    const { code, key, records } = JSON.parse(readFileSync(new URL("stored/pairing-1.json", import.meta.url), "utf8"));
    for (const [name, text] of Object.entries(records)) await store.set(name, text);
    expect((await send("pair", code)).status).toBe(200);
    expect((await send("overview", undefined, { "toolshape-key": key })).status).toBe(200);
    await store.set('console-era:["*","current"]', readFileSync(new URL("stored/era-1.txt", import.meta.url), "utf8"));
    expect((await send("overview", undefined, { "toolshape-key": key })).status).toBe(401);
  });
});

test.each([
  [{ host: "shop.example" }, 403],
  [{ origin: "https://shop.example" }, 403],
  [{ origin: "http://localhost:3001" }, 403],
  [{ origin: "null" }, 403],
  [{ "sec-fetch-site": "same-site" }, 403],
  [{ "content-type": "text/plain" }, 403],
  [{ host: "tools.example:8443", origin: "https://tools.example:8443" }, 200],
  [{ host: "localhost", origin: "https://tools.example", "sec-fetch-site": "same-origin" }, 200],
])("an answer with %j gets %i", async (headers, status) => {
  const { send, start } = shop({ viewerOf: () => PEOPLE.operator, hosts: ["tools.example"] });
  const { path, yes } = await start("await ship()");
  expect((await send(`${path}/answer`, yes, headers)).status).toBe(status);
  expect((await send(path)).body.open).toHaveLength(status === 200 ? 0 : 1);
});

test("the first answer stands, and its reason reaches the script", async () => {
  const { as, start, received } = shop();
  const { path, yes, resume } = await start("await ship()", "ann");
  expect(await as("ann")(`${path}/answer`, { ...yes, pausedId: "an earlier pause" })).toEqual({ decided: 0 });
  expect(await as("ann")(`${path}/answer`, { ...yes, approved: "true" })).toHaveProperty("message");
  expect(await as("ann")(`${path}/answer`, { ...yes, approved: false, reason: "Too late." })).toEqual({ decided: 1 });
  expect(await as("ann")(`${path}/answer`, yes)).toEqual({ decided: 0 });
  expect((await resume()).error.message).toContain("approval was denied: Too late.");
  expect(received).toEqual([]);
});

test("an approval can cover the rest of the run", async () => {
  const { as, start, received } = shop();
  const { path, yes, resume } = await start("await ship(); await ship()", "ann");
  await as("ann")(`${path}/answer`, { ...yes, forRun: true });
  expect([(await resume()).success, received]).toEqual([true, ["ship", "ship"]]);
});

test("a run is its user's, and an auditor only reads it", async () => {
  const { as, start } = shop();
  const { id, path, yes } = await start("await ship()", "ann");
  for (const who of ["bob", "max", "auditor"]) {
    const sees = who === "auditor";
    expect((await as(who)("runs")).length).toBe(sees ? 1 : 0);
    expect((await as(who)(path)).id).toBe(sees ? id : undefined);
    expect((await as(who)("overview")).waiting).toEqual([]);
    expect(await as(who)(`${path}/answer`, yes)).toEqual({ decided: 0 });
    await as(who)(`${path}/cancel`, {});
  }
  expect((await as("ann")(path)).open).toHaveLength(1);
  expect((await as("ann")(`${path}/cancel`, {})).error.code).toBe("aborted");
});

test("a rule's approvers decide, and never the requester", async () => {
  const { as, start, received } = shop();
  const { path, yes, resume } = await start("await refund()", "ann");
  for (const who of ["ann", "bob", "operator"]) expect(await as(who)(`${path}/answer`, yes)).toEqual({ decided: 0 });
  expect((await as("max")("overview")).waiting).toMatchObject([{ open: 1 }]);
  expect(await as("max")(`${path}/answer`, yes)).toEqual({ decided: 1 });
  expect(JSON.stringify((await as("ann")(path)).decisions)).not.toContain("groups");
  await resume();
  expect([received, (await as("max")(path)).toolCalls[0].approver]).toEqual([["refund"], "max"]);
});

test("only its user clears what a caller has read", async () => {
  const { as, start, received } = shop();
  const { path } = await start("await payroll()", "ann");
  await as("auditor")(`${path}/forget`, {});
  await start("await mail()", "ann");
  expect([(await as("ann")(path)).reads, received]).toEqual([["payroll"], ["payroll"]]);
  await as("ann")(`${path}/forget`, {});
  await start("await mail()", "ann");
  expect(received).toEqual(["payroll", "mail"]);
});

test("the history is filtered by tool, caller, status and time", async () => {
  const { as, start } = shop();
  const runs = [await start("await mail()", "ann"), await start("await ship()", "bob"), await start("throw 1")];
  const list = async (query) =>
    (await as("operator")(`runs?${query}`)).map(({ id }) => runs.findIndex((run) => run.id === id));
  const queries = [
    "",
    "tool=MAI",
    "caller=bo",
    "caller=local",
    "status=paused",
    "before=2020-01-01T00:00:00Z",
    "limit=1",
  ];
  expect(await Promise.all(queries.map(list))).toEqual([[2, 1, 0], [0], [1], [2], [1], [], [2]]);
});

test("a secret that became known after the run is masked", async () => {
  const { as, start } = shop();
  const { path } = await start('await ship({ note: "Zx81Qm72Lp63Kd54Rt" })');
  rememberSecrets({ SHOP_API_KEY: "Zx81Qm72Lp63Kd54Rt" });
  expect((await as("operator")(path)).paused.calls[0].args).toEqual({ note: "[masked-secret:SHOP_API_KEY]" });
});

test("a store that fails is an error with its cause", async () => {
  const { store, send } = shop();
  await store.close();
  expect(await send("runs", undefined, { who: "ann" })).toEqual({
    status: 503,
    body: { message: "The store has been closed." },
  });
});

test("only a run's owner downloads its file, and never as a page", async () => {
  const { page, start, as } = shop();
  const { path } = await start('await attachFile({ name: "a.html", data: "<b>é" }); await refund()', "bob");
  const [{ id }] = (await as("bob")(path)).attachments;
  const download = (who) => page.fetch(new Request(`${PAGE}/-/${path}/files/${id}`, { headers: { who } }));
  const own = await download("bob");
  expect([own.headers.get("content-type"), await own.text()]).toEqual(["application/octet-stream", "<b>é"]);
  for (const who of ["max", "auditor"]) expect((await download(who)).status).toBe(404);
});

test("an approver sees what they decide on, and nothing that the run got or gave", async () => {
  const { start, as } = shop();
  const code =
    "const n = await payroll(); console.log(n + 9000); await refund(); await payroll({ n }); return n + 9000";
  const { path, yes, resume } = await start(code, "bob");
  expect(await as("max")(path)).toMatchObject({ code, logs: [], open: yes.calls });
  await as("max")(`${path}/answer`, yes);
  await resume();
  const shown = await as("max")(path);
  expect(shown.toolCalls.map(({ name, result }) => [name, result])).toEqual([
    ["payroll", undefined],
    ["refund", undefined],
  ]);
  expect(JSON.stringify(shown)).not.toMatch(/\b9001\b/);
  expect(await as("auditor")(path)).toMatchObject({ output: 9001, logs: ["9001"] });
});

test("nor anything of what was asked, answered and returned after their call", async () => {
  const { start, as } = shop();
  const { path, yes, resume } = await start("await refund(); await ship()", "bob");
  await as("max")(`${path}/answer`, yes);
  const { paused } = await resume();
  const no = { pausedId: paused.id, calls: [paused.calls[0].id], approved: false, reason: "Ada has left." };
  await as("bob")(`${path}/answer`, no);
  const { code, ...shown } = await as("max")(path);
  expect(JSON.stringify(shown)).not.toMatch(/Ada|ship/);

  const other = await start("await refund(); return { ['A' + 'da']: 1n }", "bob");
  await as("max")(`${other.path}/answer`, other.yes);
  await other.resume();
  expect(JSON.stringify(await as("max")(other.path))).not.toContain("Ada");
});

test("nor what an earlier call failed with", async () => {
  const { start, as } = shop();
  const { path } = await start("await payroll({ fails: true }).catch(() => {}); await refund()", "bob");
  expect((await as("bob")(path)).toolCalls[0].error).toContain("Ada earns");
  expect((await as("max")(path)).toolCalls[0].status).toBe("failed");
  expect(JSON.stringify(await as("max")(path))).not.toContain("Ada earns");
});

test("a browser that was paired before the store had a key is asked to pair again", async () => {
  const { store, page, send } = shop({});
  const { key } = (await send("pair", (await page.pairingLink(PAGE)).split("=")[1])).body;
  const later = shop({ store: await encryptStore(store, { key: "ab".repeat(32) }) });
  expect(await later.send("overview", undefined, { "toolshape-key": key })).toMatchObject({
    status: 401,
    body: { pairs: true },
  });
});
