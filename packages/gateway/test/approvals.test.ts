import { memoryStore } from "@toolshape/store";
import { describe, expect, test } from "vitest";
import { APPROVE, CLIENTS, connect, gatewayOf, post } from "./support/connect.ts";
import { shop } from "./support/shop.ts";

/** Two replicas that share nothing but a store. */
function guardedShop(options = {}) {
  const { tools, received } = shop();
  const store = memoryStore();
  const replicas = [1, 2].map(() => gatewayOf(tools, { confirm: ["ship"], store, ...options }));
  return { replicas, received };
}

describe.each(CLIENTS)("a $era client over $over", (how) => {
  test("is asked once for the calls that wait together, and each write is made once", async () => {
    const { replicas, received } = guardedShop();
    const { execute, questions } = await connect(replicas, { ...how, answer: () => APPROVE });
    const code = `await shop.charge(); await Promise.all([shop.ship({ id: 1 }), shop.ship({ id: 2 })]); return shop.ship({ id: 3 })`;
    expect(await execute(code)).toMatchObject({ success: true, output: "done" });
    expect(received).toEqual(["charge", ["ship", { id: 1 }], ["ship", { id: 2 }], ["ship", { id: 3 }]]);
    expect(questions.map(({ message }) => message)).toEqual([
      'Allow these 2 calls?\n\nshop.ship {\n  "id": 1\n}\n\nshop.ship {\n  "id": 2\n}',
      'Allow this call?\n\nshop.ship {\n  "id": 3\n}',
    ]);
    expect(questions[0].requestedSchema.required).toEqual(["approve"]);
  });

  test("approves only by ticking the box", async () => {
    const { replicas, received } = guardedShop();
    const answers = [
      { action: "decline" },
      { action: "cancel" },
      { action: "accept", content: {} },
      { action: "accept", content: { approve: false } },
    ];
    const { execute } = await connect(replicas, { ...how, answer: () => answers.pop() });
    while (answers.length > 0) expect((await execute("await shop.ship()")).error).toMatch(/^approval_denied/);
    expect(received).toEqual([]);
  });

  test("that accepts by itself, without the box, is not said to have denied the call", async () => {
    const { replicas, received } = guardedShop({ expose: ["ship"] });
    const { execute, call } = await connect(replicas, { ...how, answer: () => ({ action: "accept", content: {} }) });
    expect((await execute("await shop.ship()")).error).toContain("without ticking its box");
    expect((await call("shop__ship", {})).content[0].text).toContain("without ticking its box");
    expect(received).toEqual([]);
  });

  test("can allow a tool for the rest of the run, and for no other", async () => {
    const { replicas, received } = guardedShop();
    const answer = () => ({ action: "accept", content: { approve: true, forRun: true } });
    const { execute, questions } = await connect(replicas, { ...how, answer });
    await execute("for (const id of [1, 2, 3]) await shop.ship({ id })");
    expect([questions.length, received.length]).toEqual([1, 3]);
    expect(questions[0].requestedSchema.properties.forRun.default).toBe(false);
    await execute("await shop.ship({ id: 4 })");
    expect(questions).toHaveLength(2);
  });

  test("that dismisses the question is not said to have denied the call", async () => {
    const { replicas, received } = guardedShop({ expose: ["ship"] });
    const { execute, call } = await connect(replicas, { ...how, answer: () => ({ action: "cancel" }) });
    expect((await execute("await shop.ship()")).error).toContain("gave no answer");
    expect((await call("shop__ship", {})).content[0].text).toContain("gave no answer");
    expect(received).toEqual([]);
  });

  test("that cannot be asked has its script refused before the first call", async () => {
    const diagnostics = [];
    const { replicas, received } = guardedShop({ onDiagnostic: ({ code }) => diagnostics.push(code) });
    const { execute } = await connect(replicas, how);
    const refused = { isError: true, error: expect.stringMatching(/^approval_denied.*cannot be asked/) };
    expect(await execute("await shop.charge(); await shop.ship()")).toMatchObject(refused);
    expect(await execute('await shop["sh" + "ip"]()')).toMatchObject(refused);
    expect(received).toEqual([]);
    expect(diagnostics).toEqual(["cannot_ask", "cannot_ask"]);
  });

  test("is asked about an exposed tool too", async () => {
    const { replicas, received } = guardedShop({ expose: ["*"] });
    const answers = [APPROVE, { action: "decline" }];
    const { call } = await connect(replicas, { ...how, answer: () => answers.pop() });
    expect((await call("shop__ship", { id: 1 })).isError).toBe(true);
    expect((await call("shop__ship", { id: 2 })).isError).toBeFalsy();
    expect((await (await connect(replicas, how)).call("shop__ship", { id: 3 })).isError).toBe(true);
    expect(received).toEqual([["ship", { id: 2 }]]);
  });
});

test("the question hides nothing", async () => {
  const { execute, questions } = await connect(guardedShop().replicas, { answer: () => ({ action: "decline" }) });
  await execute(
    String.raw`await shop.ship({ sql: "SELECT 1;" + " ".repeat(1000) + "DROP TABLE a;\r\u001b[2K\u009b\u202e\u200b\u{e0041}⟨ é" })`,
  );
  expect(questions[0].message).toContain(
    String.raw`"SELECT 1;⟨1000 spaces⟩DROP TABLE a;\r\u001b[2K\u009b\u202e\u200b\udb40\udc41\u27e8 é"`,
  );
});

test("what is too large to show is refused, not cut", async () => {
  const { replicas, received } = guardedShop();
  const { execute, questions } = await connect(replicas, { answer: () => APPROVE });
  expect((await execute('await shop.ship({ note: "x".repeat(40_000) })')).error).toContain("too large to show");
  expect([questions, received]).toEqual([[], []]);
});

test("a script with more questions than a 2026 client takes ends with an account of what it did", async () => {
  const { replicas, received } = guardedShop();
  const { execute } = await connect(replicas, { answer: () => APPROVE });
  const { error, toolCallSummary } = await execute("for (let id = 0; id < 12; id++) await shop.ship({ id })");
  expect(error).toContain("at most 10 questions");
  expect(toolCallSummary.join()).toContain("10 completed");
  expect(received).toHaveLength(10);
});

test("an approval that is sent again repeats nothing, and serves no other call or caller", async () => {
  const { replicas, received } = guardedShop();
  const { execute, sent } = await connect(replicas, { user: "ann", answer: () => APPROVE });
  await execute("return shop.ship()");
  const { body, headers } = sent.at(-1);

  const again = await Promise.all(replicas.map((replica) => post(replica, { body, headers }, "ann")));
  expect(again.map(({ result }) => JSON.parse(result.content[0].text).output)).toEqual(["done", "done"]);
  expect((await post(replicas[0], { body, headers }, "bob")).result.content[0].text).toContain("not_found");
  expect((await post(replicas[0], { body: body.replace("ship", "charge"), headers }, "ann")).error.code).toBe(-32602);
  expect(received).toEqual(["ship"]);
});

test("search marks a tool that needs approval", async () => {
  const { search } = await connect(guardedShop().replicas);
  expect(await search("shop.ship")).toMatch(/approv/i);
});
