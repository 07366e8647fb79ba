import { createCodeExecutionTool, createSandbox } from "@toolshape/sandbox";
import { historyIn } from "@toolshape/sandbox/history";
import { callerOf, memoryStore } from "@toolshape/store";
import { ask, CASES, office, RULES } from "@toolshape/testing/office";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import sample from "./stored/rules-v1.json" with { type: "json" };

const HOUR = 3_600_000;
const as = (sub, claims) => ({ token: sub, clientId: "app", scopes: [], extra: { sub, ...claims } });
const SEND = 'mail.send({ to: "a@example.com" })';
const AFTER = [{ tools: "mail.send", after: "payroll.*", action: "deny" }];

function setUp(rules, options) {
  const { tools, received } = office();
  const store = options?.store ?? memoryStore();
  return { received, store, tools, sandbox: createSandbox(tools, { rules, store, ...options }) };
}

const skip = (ms) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });
afterEach(() => vi.useRealTimers());

describe.each(CASES)("$title", ({ claims, first, tool, args, refusal, allowed }) => {
  const auth = claims && as("ivy", claims);
  const code = (given) => `${first ? `await ${first}({});` : ""} return await ${tool}(${JSON.stringify(given)})`;

  test("holds in a script", async () => {
    const { sandbox, received } = setUp(RULES);
    if (allowed) expect((await sandbox.run(code(allowed), { auth })).success).toBe(true);
    received.length = 0;
    const { error } = await sandbox.run(code(args), { auth });
    expect(error).toMatchObject({ code: "approval_denied", message: expect.stringMatching(refusal) });
    expect(received).toEqual(first ? [first] : []);
  });

  test("holds in the agent tool", async () => {
    const { tools, received } = office();
    const output = await createCodeExecutionTool(tools, { rules: RULES, auth }).execute({ code: code(args) });
    expect(JSON.stringify(output)).toMatch(refusal);
    expect(received).toEqual(first ? [first] : []);
  });
});

test("the last rule that matches decides, and cannot lift a tool's own need of approval", async () => {
  const small = { properties: { amount: { maximum: 5 } }, required: ["amount"] };
  const rules = [
    { tools: "shop.*", action: "deny" },
    { tools: "shop.refund", when: small, action: "allow" },
  ];
  const { sandbox, tools } = setUp(rules);
  expect((await sandbox.run("shop.refund({ amount: 5 })")).success).toBe(true);
  expect((await sandbox.run("shop.refund({ amount: 6 })")).error.message).toContain("rule 1 forbids this call.");
  expect(sandbox.declarations).not.toContain("orders");
  const gated = createSandbox(
    tools.map((tool) => ({ ...tool, needsApproval: true })),
    { rules },
  );
  expect((await gated.run("shop.refund({ amount: 5 })")).error.code).toBe("approval_denied");
});

test("a rule for writes lifts no rule on a read-only tool", async () => {
  const auth = as("ivy", { groups: "interns" });
  const { error } = await setUp(RULES).sandbox.run("await payroll.salaries({}); await web.fetch({})", { auth });
  expect(error.message).toContain("rule 3");
});

test("a rule sees what a tool's own check makes of the arguments, as JSON", async () => {
  const execute = vi.fn();
  const validate = () => ({ success: true, data: { on: new Date("2031-01-01"), id: 2n ** 60n } });
  const when = { properties: { on: { pattern: "^2031" }, id: { minimum: 1e18 } }, required: ["on", "id"] };
  const tools = [{ name: "book", description: "", parameters: {}, validate, execute }];
  const { error } = await createSandbox(tools, { rules: [{ tools: "book", when, action: "deny" }] }).run("book({})");
  expect(error.message).toContain("rule 1 forbids");
  expect(execute).not.toHaveBeenCalled();
});

test("declarations state the rules, and a slip in one throws", () => {
  const { declarations } = setUp(RULES).sandbox;
  expect(declarations).toContain('Otherwise rule 2 forbids this call unless to matches "@example');
  expect(declarations).toContain("Rule 3 wants the user's approval once payroll.* has been read.");
  expect(() => setUp([{ tools: "mail.sned", action: "deny" }])).toThrow("Did you mean mail.send?");
});

describe("after", () => {
  test("lasts eight hours for that caller alone, unless the user clears it", async () => {
    const { sandbox } = setUp(AFTER);
    const maySend = async (auth) => (await sandbox.run(SEND, { auth })).success;
    await sandbox.run("payroll.salaries({})");
    expect([await maySend(), await maySend(as("bob"))]).toEqual([false, true]);
    await sandbox.forgetReads();
    expect(await maySend()).toBe(true);
    await sandbox.run("payroll.salaries({})");
    skip(7 * HOUR);
    expect(await maySend()).toBe(false);
    skip(2 * HOUR);
    expect(await maySend()).toBe(true);
  });

  test("reads that two processes note at once are both kept, also for a policy that has lost their server", async () => {
    const shared = memoryStore();
    const rules = ["payroll.*", "web.*"].map((after) => ({ tools: "mail.send", after, action: "deny" }));
    const [one, two] = [1, 2].map(() => setUp(rules, { store: { ...shared } }).sandbox);
    await Promise.all([one.run("payroll.salaries({})"), two.run("web.fetch({})")]);
    const mail = office().tools.filter(({ namespace }) => namespace === "mail");
    const third = createSandbox(mail, { store: shared, rules: [{ tools: "mail.send", after: "*", action: "deny" }] });
    const { message } = (await third.run(SEND)).error;
    expect(message).toMatch(/What was read: .*payroll\.salaries/);
    expect(message).toMatch(/What was read: .*web\.fetch/);
  });

  test("a store that fails withholds the read, and denies the guarded call", async () => {
    const memory = memoryStore();
    let isDown = false;
    const get = (key) => (isDown && key.includes("read") ? Promise.reject(new Error("Gone.")) : memory.get(key));
    const { tools, received } = office();
    const trip = { name: "trip", description: "", parameters: {}, execute: () => (isDown = true) };
    const sandbox = createSandbox([...tools, trip], { rules: AFTER, store: { ...memory, get } });
    const { output } = await sandbox.run(`await trip({});
      return [await payroll.salaries({}).catch((e) => e.message), await ${SEND}.catch((e) => e.message)]`);
    expect(output).toEqual([expect.stringContaining("is withheld"), expect.stringContaining("cannot be evaluated")]);
    expect(received).toEqual(["payroll.salaries"]);
  });

  const reads = [
    "await payroll.salaries({})",
    "await payroll.salaries({ fail: true }).catch((error) => error.message)",
    'await tools["pay" + "roll"].salaries({})',
    "(await Promise.all([shop.orders({}), payroll.salaries({})]))[1]",
    "await new Promise((done) => setTimeout(() => payroll.salaries({}).then(done), 1))",
    "await payroll.raise({})",
  ];
  const sends = [
    "await mail.send(letter)",
    'await globalThis["ma" + "il"].send(letter)',
    'await eval("mail.send(letter)")',
    "await Promise.allSettled([1, 2].map(() => mail.send(letter)))",
    "setTimeout(() => mail.send(letter).catch(() => {}), 1)",
  ];
  /** Each takes the secret from one script to the next, and gives the expression by which that one has it. */
  const hops = {
    output: async ({ run }, secret) => JSON.stringify((await run(`return ${secret}`)).output),
    async kept({ run, forget }, secret) {
      const { output } = await run(`return await keepValue(${secret})`);
      await forget();
      return `await recallValue("${output}")`;
    },
    async cut({ run, forget, sandbox }, secret) {
      const handle = await sandbox.keep((await run(`return ${secret}`)).output);
      await forget();
      return `await recallValue("${handle}")`;
    },
    async writes({ run, forget }, secret) {
      const { writesHandle } = await run(`await shop.note({ text: JSON.stringify(${secret}) }); throw 1`);
      await forget();
      return `await recallValue("${writesHandle}")`;
    },
    async history({ run, forget, sandbox }, secret) {
      const { id } = await run(`return ${secret}`);
      await forget();
      return JSON.stringify((await sandbox.getRun(id)).output);
    },
    async key({ run, forget }, secret) {
      const key = crypto.randomUUID();
      await run(`return ${secret}`, { key });
      await forget();
      return JSON.stringify((await run("0", { key })).output);
    },
    async pause({ run, forget, sandbox }, secret) {
      const { paused } = await run(`const held = ${secret}; await web.fetch({}); return held`, { pause: true });
      await forget();
      return JSON.stringify((await sandbox.resume(paused.id, true)).output);
    },
  };

  test("no script reaches a guarded tool after a guarded read, by any route", async () => {
    const route = fc.record({
      read: fc.constantFrom(...reads),
      path: fc.array(fc.constantFrom(...Object.keys(hops)), { maxLength: 3 }),
      send: fc.constantFrom(...sends),
      pausesFirst: fc.boolean(),
    });
    const property = fc.asyncProperty(route, async ({ read, path, send, pausesFirst }) => {
      const rules = [...AFTER, { tools: "web.fetch", action: "ask" }];
      const { sandbox, tools, store, received } = setUp(rules);
      // Each script runs as another process would run it.
      const run = (code, options) => createSandbox(tools, { rules, store }).run(code, options);
      const forget = () => sandbox.forgetReads();
      let secret = read;
      for (const hop of path) secret = await hops[hop]({ run, forget, sandbox }, secret);
      const code = `globalThis.letter = { to: "a@example.com", text: JSON.stringify(${secret}) };
        ${pausesFirst ? "await web.fetch({});" : ""} ${send}`;
      let result = await run(code, { pause: true });
      if (pausesFirst) result = await forget().then(() => sandbox.resume(result.paused.id, true));
      const letter = result.toolCalls.find(({ name }) => name === "send");
      expect(letter).toMatchObject({ status: "denied", args: { text: expect.stringContaining("98765") } });
      expect(received).not.toContain("mail.send");
    });
    await fc.assert(property, { seed: 28, numRuns: 80 });
  }, 60_000);
});

describe("an approval", () => {
  const large = { name: "large", tools: "shop.refund", ...ask(100) };
  const huge = { name: "huge", tools: "shop.refund", ...ask(1000) };
  const refunds = (...amounts) => `for (const amount of [${amounts}]) await shop.refund({ amount })`;

  test("for the rest of the run covers only the rule that asked, also past a later pause", async () => {
    const { sandbox, received } = setUp([large, huge, { tools: "shop.refund", ...ask(9000), action: "deny" }]);
    const first = await sandbox.run(refunds(200, 300, 2000, 400, 9999), { pause: true });
    expect(first.paused.calls).toMatchObject([{ args: { amount: 200 }, why: { rule: 'rule "large"' } }]);
    const second = await sandbox.resume(first.paused.id, {
      [first.paused.calls[0].id]: { approved: true, forRun: true },
    });
    expect(second.paused.calls).toMatchObject([{ args: { amount: 2000 }, why: { rule: 'rule "huge"' } }]);
    const { error } = await sandbox.resume(second.paused.id, true);
    expect(error.message).toContain("rule 3 forbids");
    expect(received).toHaveLength(4);
    expect((await sandbox.run(refunds(200), { pause: true })).paused).toBeDefined();
  });

  test.each([
    ["denies", { ...huge, action: "deny" }, { error: { code: "approval_denied" } }],
    ["asks anew", huge, { paused: { calls: [{ why: { rule: 'rule "huge"' } }] } }],
  ])("does not outlast the rules: on a resume a new one %s", async (_, added, expected) => {
    const { sandbox, store } = setUp([large]);
    const { id, paused } = await sandbox.run(refunds(2000), { pause: true });
    const later = setUp([large, added], { store });
    expect(await later.sandbox.resume(paused.id, true)).toMatchObject(expected);
    expect(later.received).toEqual([]);
    expect((await later.sandbox.getRun(id)).toolCalls[0]).not.toHaveProperty("approver");
  });

  test("by approvers is never put to the requester, and only another's who matches counts", async () => {
    const onApproval = vi.fn(() => true);
    const { sandbox, store, received } = setUp([{ ...large, approvers: { groups: "managers" } }], { onApproval });
    const auth = as("mia", { groups: ["managers"] });
    expect((await sandbox.run(refunds(200), { auth })).error.message).toContain("somebody else");

    let { id, paused } = await sandbox.run(refunds(200), { auth, pause: true });
    const [call] = (await sandbox.getRun(id, { auth })).paused.calls;
    expect(call.why.approvers).toEqual({ groups: "managers" });
    for (const claims of [undefined, auth.extra, { sub: "bob", groups: ["staff"] }, { groups: ["managers"] }]) {
      ({ paused } = await sandbox.resume(paused.id, { [call.id]: { approved: true, claims } }, { auth }));
      expect(paused.calls).toEqual([call]);
    }
    expect(received).toEqual([]);

    const decision = { approved: true, claims: { sub: "max", groups: ["staff", "managers"] } };
    await historyIn(store).decide(callerOf(auth), paused.id, call.id, decision);
    expect((await sandbox.resume(paused.id, false, { auth })).success).toBe(true);
    expect((await sandbox.getRun(id, { auth })).toolCalls).toMatchObject([{ status: "completed", approver: "max" }]);
    expect(onApproval).not.toHaveBeenCalled();
  });

  test("by approvers is not offered to the user of the agent tool", async () => {
    const { tools, received } = office();
    const tool = createCodeExecutionTool(tools, { rules: RULES, pause: true });
    const [, resume] = /"resume\\":\\"(\w+)/.exec(JSON.stringify(await tool.execute({ code: refunds(200) })));
    expect(await tool.needsApproval({ resume })).toBe(false);
    expect(JSON.stringify(await tool.execute({ resume }))).toContain("Somebody else must approve");
    expect(received).toEqual([]);
  });
});

// Never edit the sample: add one for each new version.
test("reads, labels and a paused run's grants of version 1 still hold", async () => {
  const store = memoryStore();
  for (const [key, text] of Object.entries(sample.records)) await store.set(key, text);
  skip(sample.at - Date.now());
  const { sandbox, received } = setUp(RULES, { store });
  expect((await sandbox.run("web.fetch({})")).error.message).toContain("read: payroll.salaries");
  await sandbox.forgetReads();
  const decision = { approved: true, claims: { sub: "max", groups: "managers" } };
  expect((await sandbox.resume(sample.pausedId, decision)).success).toBe(true);
  await sandbox.forgetReads();
  expect((await sandbox.run(`await recallValue("${sample.handle}"); await web.fetch({})`)).success).toBe(false);
  expect(received).toEqual(["shop.refund", "web.fetch"]);
});
