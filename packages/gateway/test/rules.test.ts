import { readsIn } from "@toolshape/policy";
import { historyIn } from "@toolshape/sandbox/history";
import { RESOURCES_META_KEY } from "@toolshape/schema-ast/internal";
import { memoryStore } from "@toolshape/store";
import { ask, CASES, office, RULES } from "@toolshape/testing/office";
import { describe, expect, test, vi } from "vitest";
import { APPROVE, CLIENTS, connect, eventually, gatewayOf } from "./support/connect.ts";

const exposedName = (spelling) => spelling.replace(".", "__");

async function setUp(options, how) {
  const { tools, received } = office();
  const store = memoryStore();
  const gateway = gatewayOf(tools, { rules: RULES, store, ...options });
  return { received, store, gateway, ...(await connect(gateway, how)) };
}

describe.each(CASES)("$title", ({ claims, first, tool, args, refusal }) => {
  const user = claims && { sub: "ivy", ...claims };

  test("holds in a script", async () => {
    const { execute, received } = await setUp({}, { user });
    if (first) await execute(`await ${first}({})`);
    expect((await execute(`await ${tool}(${JSON.stringify(args)})`)).error).toMatch(refusal);
    expect(received).toEqual(first ? [first] : []);
  });

  test.each([undefined, "gemini"])("holds for an exposed tool, with the target %s", async (target) => {
    const { call, received } = await setUp({ expose: ["*"], target }, { user });
    if (first) await call(exposedName(first), {});
    expect((await call(exposedName(tool), args)).content[0].text).toMatch(refusal);
    expect(received).toEqual(first ? [first] : []);
  });
});

test("a search and an exposed tool's description state the rules, and a slip stops the start", async () => {
  const { search, client } = await setUp({ expose: ["mail.send"] });
  expect(await search("refund")).toMatch(/rule 1 wants approval.* when amount is over 100 \(or is left out\)\./);
  expect((await client.listTools()).tools.at(-1).description).toContain("rule 2 forbids this call unless");
  expect(() => gatewayOf(office().tools, { rules: [{ tools: "web.fech", action: "ask" }] })).toThrow("web.fetch?");
});

test("what get_run shows counts as read, and the question says what that was", async () => {
  const { execute, getRun, store, questions } = await setUp({}, { answer: () => APPROVE });
  await execute("return payroll.salaries({})");
  await readsIn(store).clear("local");
  const [{ id }] = (await getRun({})).runs;
  await execute("await web.fetch({})");
  expect(questions).toEqual([]);
  await getRun({ id });
  await execute("await web.fetch({})");
  expect(questions[0].message).toContain("What was read: payroll.salaries.");
});

test("so does a missed run that a search tells of", async () => {
  const { tools } = office();
  const hang = vi.fn(() => new Promise(() => {}));
  const store = memoryStore();
  const gateway = gatewayOf([...tools, { name: "hang", parameters: {}, execute: hang }], { rules: RULES, store });
  const { execute, search } = await connect(gateway, { over: "a connection" });
  const cancellation = new AbortController();
  execute("await hang({ pay: await payroll.salaries({}) })", { signal: cancellation.signal }).catch(() => {});
  await eventually(() => expect(hang).toHaveBeenCalled());
  await readsIn(store).clear("local");
  cancellation.abort();
  await eventually(async () => expect(await search("mail")).toContain("An earlier script made writes"));
  expect(await readsIn(store).list("local")).toMatchObject([{ name: "salaries" }]);
});

test("a resource is read under the rules, and counts as read", async () => {
  const { tools, received } = office();
  const parameters = { properties: { uri: { type: "string" } } };
  const execute = ({ uri }) => ({ contents: [{ uri, text: "98765" }] });
  const reader = {
    namespace: "payroll",
    name: "read_resource",
    parameters,
    execute,
    _meta: { [RESOURCES_META_KEY]: "read" },
  };
  const rules = [
    ...RULES,
    { tools: "read_resource", when: { properties: { uri: { const: "hr:ceo" } } }, action: "deny" },
  ];
  const upstream = { servers: [{ definitions: [], resources: {} }], down: [] };
  const { client, execute: run } = await connect(gatewayOf([...tools, reader], { rules, upstream }));
  await expect(client.readResource({ uri: "hr:ceo" })).rejects.toThrow("rule 5 forbids");
  await client.readResource({ uri: "hr:ada" });
  expect((await run("await web.fetch({})")).error).toContain("What was read: payroll.read_resource");
  expect(received).toEqual([]);
});

test("a rule that comes while a script runs holds for it", async () => {
  const { tools, received } = office();
  let rules = [];
  const execute = () => {
    rules = [{ tools: "mail.*", action: "deny" }];
  };
  const gateway = gatewayOf([...tools, { name: "edit", parameters: {}, execute }], { rules: () => rules });
  const client = await connect(gateway);
  expect((await client.execute("await edit({}); await mail.send({})")).error).toContain("rule 1 forbids");
  expect(await client.search("mail.*")).not.toContain("function send");
  expect(received).toEqual([]);
});

test.each(CLIENTS)("a $era client over $over is asked about its own calls, and approvers about theirs", async (how) => {
  const rules = [RULES[0], { tools: "shop.note", action: "ask" }];
  const { execute, getRun, store, questions, received } = await setUp(
    { rules, onWaiting: () => "http://localhost/console" },
    { ...how, answer: () => APPROVE },
  );
  const { runId, notes } = await execute("await Promise.all([shop.refund({ amount: 200 }), shop.note({})])");
  expect(JSON.stringify(notes)).toContain("Neither you nor the user can approve");
  expect(questions.map(({ message }) => message)).toEqual([expect.not.stringContaining("refund")]);
  expect(received).toEqual(["shop.note"]);

  const history = historyIn(store);
  const { paused } = await history.get("local", runId);
  await history.decide("local", paused.id, paused.calls[0].id, {
    approved: true,
    claims: { sub: "max", groups: "managers" },
  });
  expect(await getRun({ id: runId })).toMatchObject({ status: "succeeded" });
  expect(received).toEqual(["shop.note", "shop.refund"]);
});

test("where approvers cannot be reached, the call is denied and the requester is not asked", async () => {
  const rules = [{ tools: "shop.refund", ...ask(100), approvers: { sub: "max" } }];
  const { execute, questions } = await setUp({ rules }, { answer: () => APPROVE });
  expect((await execute("await shop.refund({ amount: 200 })")).error).toContain("cannot reach them");
  expect(questions).toEqual([]);
});

test("where nobody can be asked, a script that names a tool which always asks is refused before its first call", async () => {
  const { execute, received } = await setUp({ rules: [{ tools: "mail.send", action: "ask" }] });
  expect((await execute("await shop.note({}); await mail.send({})")).error).toContain("cannot be asked");
  expect(received).toEqual([]);
});

test("a prompt is fetched under the rules, and counts as read", async () => {
  const { tools, received } = office();
  const prompts = {
    list: async () => [{ name: "review" }, { name: "bonus" }],
    async get(name) {
      received.push(name);
      return { messages: [] };
    },
  };
  const upstream = { servers: [{ namespace: "payroll", definitions: [], prompts }], down: [] };
  const rules = [
    ...RULES,
    { tools: "*bonus", action: "deny" },
    { tools: "*", callers: { sub: "left" }, action: "deny" },
  ];
  const gateway = gatewayOf(tools, { rules, upstream });
  const [left, { client, execute }] = await Promise.all([
    connect(gateway, { user: { sub: "left" } }),
    connect(gateway),
  ]);
  await expect(left.client.getPrompt({ name: "payroll__review" })).rejects.toThrow("rule 6 forbids");
  expect((await client.listPrompts()).prompts).toEqual([{ name: "payroll__review" }]);
  await client.getPrompt({ name: "payroll__review" });
  expect((await execute("await web.fetch({})")).error).toContain("What was read: payroll.review");
  expect(received).toEqual(["review"]);
});

test("a declaration does not name the people who have rules of their own", async () => {
  const barred = Array.from({ length: 9 }, (_, n) => ({ tools: "*", callers: { sub: `left${n}` }, action: "deny" }));
  const declaration = await (await setUp({ rules: [...RULES, ...barred] })).search("refund");
  expect(declaration).toContain("rule 1 wants approval");
  expect(declaration).not.toMatch(/left\d/);
});

test("a rule on a claim that the token leaves to another source denies", async () => {
  const { execute, received } = await setUp({}, { user: { sub: "ivy", _claim_names: { groups: "src1" } } });
  expect((await execute("await shop.note({})")).error).toContain("rule 4 cannot be evaluated");
  expect(received).toEqual([]);
});
