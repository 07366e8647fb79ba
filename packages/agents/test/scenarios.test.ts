// One table for all four frameworks, with their real packages and a scripted model. Each file in frameworks/ makes that
// framework's own tools of the specs, and builds the agent anew for each request: only what a server would store is kept.
import "./support.ts";
import { historyIn } from "@toolshape/sandbox/history";
import { memoryStore } from "@toolshape/store";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { aiSdk } from "./frameworks/ai-sdk.ts";
import { langChain } from "./frameworks/langchain.ts";
import { mastra } from "./frameworks/mastra.ts";
import { openAiAgents } from "./frameworks/openai-agents.ts";
import { PNG } from "./support.ts";

describe.each([
  ["the AI SDK", aiSdk],
  ["OpenAI Agents", openAiAgents],
  ["LangChain", langChain],
  ["Mastra", mastra],
])("%s", (_, framework) => {
  /** Starts a script in a shop. `made` lists the writes, and `statuses` what the latest run reports. */
  async function start(code, { context, tools, ...options } = {}) {
    const made = [];
    const write = (name, schema, more) => ({
      name,
      schema: z.object(schema),
      execute: (args) => ({ number: made.push([name, args]) }),
      ...more,
    });
    const shop = [
      write("note", { text: z.string() }),
      write("refund", { order: z.number() }, { needsApproval: true }),
      write("deploy", { to: z.string().toLowerCase() }, { needsApproval: ({ to }) => to === "production" }),
      write(
        "mail",
        { to: z.string() },
        { guardrail: ({ to }) => (to.endsWith("@example.com") ? undefined : "Only staff.") },
      ),
      write("charge", {}, { execute: () => Promise.reject(new Error("The card has expired.")) }),
      write("tag", { name: z.string().overwrite((name) => `#${name}`) }),
      { name: "count", schema: z.object({}), execute: () => 5 },
      { name: "files", schema: z.object({}), execute: () => [{ type: "file", file: "a.txt", size: 3 }] },
      { name: "whoami", schema: z.object({}), execute: (_, { user }) => user },
      { name: "screenshot", schema: z.object({}), image: PNG },
    ];
    const statuses = [];
    const onRun = ({ toolCalls }) => statuses.splice(0, Infinity, ...toolCalls.map(({ status }) => status));
    const first = await framework(tools ?? shop, { store: memoryStore(), onRun, ...options }, code)(context);
    return { ...first, made, statuses };
  }

  const NOTE = ["note", { text: "late" }];
  const refundOf = (order) => ["refund", { order }];
  const REFUND = 'await note({ text: "late" }); return await refund({ order: 3 + 4 })';

  test("approve: the user is shown the exact calls, and answers in a later request", async () => {
    const { asked, answer, made } = await start(`await note({ text: "late" });
      return Promise.all([7, 8].map((order) => refund({ order })))`);
    expect(asked).toEqual([refundOf(7), refundOf(8)]);
    expect(made).toEqual([NOTE]);
    expect((await answer(true)).summary).toMatchObject({ success: true, output: [{ number: 2 }, { number: 3 }] });
    expect(made).toEqual([NOTE, refundOf(7), refundOf(8)]);
  });

  test("deny: the call is not made, and the script can go on", async () => {
    const { answer, made, statuses } = await start(`try { ${REFUND} } catch { return "kept" }`);
    expect((await answer(false)).summary.output).toBe("kept");
    expect(made).toEqual([NOTE]);
    expect(statuses).toEqual(["completed", "denied"]);
  });

  test("resume twice: nothing is repeated", async () => {
    const { answer, made } = await start(REFUND);
    expect((await answer(true)).summary.output).toEqual({ number: 2 });
    expect((await answer(true)).summary.output).toEqual({ number: 2 });
    expect(made).toEqual([NOTE, refundOf(7)]);
  });

  test("an approval does not cover the script's next question", async () => {
    const first = await start("for (const order of [1, 2, 3]) await refund({ order }).catch(() => {})");
    const second = await first.answer(true);
    expect(second.asked).toEqual([refundOf(2)]);
    const third = await second.answer(false);
    expect(third.asked).toEqual([refundOf(3)]);
    expect((await third.answer(true)).summary.success).toBe(true);
    expect(first.made).toEqual([refundOf(1), refundOf(3)]);
  });

  test("a condition for approval sees the arguments as the tool's schema makes them", async () => {
    const { asked, made } = await start('await deploy({ to: "Test" }); await deploy({ to: "PRODUCTION" })');
    expect(asked.map(([name]) => name)).toEqual(["deploy"]);
    expect(made).toEqual([["deploy", { to: "test" }]]);
  });

  test("onApproval answers without an interruption", async () => {
    const { summary } = await start(REFUND, { onApproval: ({ args }) => args.order === 7 });
    expect(summary.output).toEqual({ number: 2 });
  });

  test("throw: the call is failed", async () => {
    const { summary, statuses } = await start('await charge({}); await note({ text: "paid" })');
    expect(summary.error).toMatch(/^tool_error.*The card has expired/);
    expect(statuses).toEqual(["failed"]);
  });

  test("guardrail: the call is not made, and the script is told why", async () => {
    const { summary, made } = await start(
      'await mail({ to: "ann@example.com" }); await mail({ to: "bo@example.org" })',
    );
    expect(summary.error).toContain("Only staff.");
    expect(made).toEqual([["mail", { to: "ann@example.com" }]]);
  });

  test("context: tools get that of the request in which they run", async () => {
    const code = "return [await whoami({}), await refund({ order: 1 }).then(() => whoami({}))]";
    const { answer } = await start(code, { context: { user: "ann" } });
    expect((await answer(true, { user: "bo" })).summary.output).toEqual(["ann", "bo"]);
  });

  test("image: it reaches the model as one", async () => {
    const { summary, images } = await start("return screenshot({})");
    expect(summary.output).toEqual(["[image 1, attached]"]);
    expect(images).toEqual([["image/png", PNG]]);
  });

  test("values arrive as they were, and a transform is applied once", async () => {
    const { summary, made } = await start('await tag({ name: "a" }); return [(await count({})) + 1, await files({})]');
    expect(summary.output).toEqual([6, [{ type: "file", file: "a.txt", size: 3 }]]);
    expect(made).toEqual([["tag", { name: "#a" }]]);
  });

  test("rules hold for the framework's tools", async () => {
    const rules = [
      { tools: "note", when: { properties: { text: { const: "urgent" } } }, action: "ask" },
      { tools: "tag", action: "deny" },
    ];
    const code = 'for (const text of ["late", "urgent"]) await note({ text }); await tag({ name: "a" })';
    const { asked, answer, made } = await start(code, { rules });
    expect(asked).toEqual([["note", { text: "urgent" }]]);
    expect((await answer(true)).summary.success).toBe(false);
    expect(made).toEqual([NOTE, ["note", { text: "urgent" }]]);
  });

  // The AI SDK puts such a call to no user, and its own tests cover that.
  test.skipIf(framework === aiSdk)("a rule's approvers decide, and not whoever resumes", async () => {
    const store = memoryStore();
    const rules = [{ tools: "note", action: "ask", approvers: { groups: "managers" } }];
    const first = await start('await note({ text: "late" })', { rules, store });
    const second = await first.answer(true);
    expect([second.asked, first.made]).toEqual([[NOTE], []]);
    const history = historyIn(store);
    const [{ caller, id }] = await history.list();
    const { paused } = await history.get(caller, id);
    await history.decide(caller, paused.id, paused.calls[0].id, {
      approved: true,
      claims: { sub: "mo", groups: ["managers"] },
    });
    expect((await second.answer(true)).summary.success).toBe(true);
    expect(first.made).toEqual([NOTE]);
  });

  test.skipIf(framework === aiSdk)("the user's no ends the wait for a rule's approvers", async () => {
    const rules = [{ tools: "note", action: "ask", approvers: { groups: "managers" } }];
    const { answer, made } = await start('await note({ text: "late" })', { rules });
    expect([(await answer(false)).summary.success, made]).toEqual([false, []]);
  });

  test("a long integer keeps its digits in the question", async () => {
    const parameters = { type: "object", properties: { id: { type: "integer" } } };
    const tools = [{ name: "ban", description: "", parameters, needsApproval: true, execute: ({ id }) => `${id}` }];
    const { asked, answer } = await start("return ban({ id: 9007199254740993n })", { tools });
    expect(asked).toEqual([["ban", { id: "9007199254740993" }]]);
    expect((await answer(true)).summary.output).toBe("9007199254740993");
  });

  test("our own tools work too, with the context as appContext", async () => {
    const execute = (_, { appContext }) => appContext.user ?? appContext.get("user");
    const tools = [{ namespace: "shop", name: "close", description: "", parameters: {}, needsApproval: true, execute }];
    const { asked, answer } = await start("return shop.close({ today: true })", { tools, context: { user: "ann" } });
    expect(asked).toEqual([["shop.close", { today: true }]]);
    expect((await answer(true)).summary.output).toBe("ann");
  });
});
