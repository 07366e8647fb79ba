import "./support.ts";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Command, interrupt, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { ToolError } from "@toolshape/schema-ast";
import {
  createAgent,
  humanInTheLoopMiddleware,
  ToolMessage,
  tool,
  toolCallLimitMiddleware,
  toolRetryMiddleware,
} from "langchain";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { createCodeTools } from "../src/langchain/index.ts";
import { decide, ScriptedModel, seenIn } from "./frameworks/langchain.ts";
import { MCP_FAILURES } from "./frameworks/mcp-failures.ts";

const thread = { configurable: { thread_id: "thread" } };
const interruptOn = { pay: true };

function shop() {
  const made = [];
  const toolOf = (name, run = ({ n }) => made.push(`${name} ${n}`) && n) =>
    tool(run, { name, schema: z.object({ n: z.number() }) });
  return { made, toolOf, tools: [toolOf("note"), toolOf("pay"), toolOf("wait", ({ n }) => sleep(n))] };
}

/** A graph whose one node runs all the scripts. */
async function graphOf(node, scripts, { checkpointer = new MemorySaver(), ...options } = {}) {
  const graph = new StateGraph(MessagesAnnotation).addNode("tools", node, options).addEdge(START, "tools");
  return {
    graph: graph.compile({ checkpointer }),
    input: { messages: [await new ScriptedModel(...scripts).invoke("")] },
  };
}

test.each([
  ["alone", (_, answer) => answer],
  ["by its id", (id, answer) => ({ [id]: answer })],
])(
  "two scripts in one node ask in turn, and each answer, given %s, goes to the call that was shown",
  async (_, address) => {
    const { made, tools } = shop();
    const scripts = ["await wait({ n: 50 }); await pay({ n: 1 }); await pay({ n: 2 })", "await pay({ n: 3 })"];
    const { graph, input } = await graphOf(new ToolNode(createCodeTools(tools, { interruptOn })), scripts);
    let result = await graph.invoke(input, thread);
    for (const [index, type] of ["approve", "reject", "approve"].entries()) {
      expect(result.__interrupt__).toMatchObject([{ value: { actionRequests: [{ args: { n: index + 1 } }] } }]);
      result = await graph.invoke(new Command({ resume: address(result.__interrupt__[0].id, decide(type)) }), thread);
    }
    expect(seenIn(result).map(({ summary }) => summary.success)).toEqual([false, true]);
    expect(made).toEqual(["pay 1", "pay 3"]);
  },
);

test("a node that runs again for a question of its own repeats no write, even without a shared store", async () => {
  const { made, tools } = shop();
  const node = async () => {
    await createCodeTools(tools)[0].invoke({ code: "note({ n: 1 })" });
    return { messages: [interrupt("Go on?")] };
  };
  const { graph, input } = await graphOf(node, []);
  await graph.invoke(input, thread);
  expect((await graph.invoke(new Command({ resume: "Yes." }), thread)).messages.at(-1).content).toBe("Yes.");
  expect(made).toEqual(["note 1"]);
});

describe.each([true, false])("a node that is retried (checkpointer: %s)", (isSaved) => {
  const twice = ([codeTool]) => [1, 2].map(() => codeTool.invoke({ code: "note({ n: 1 })" }));

  test.each([
    ["tool calls", (tools, state, config) => new ToolNode(tools).invoke(state, config)],
    ["calls without an id", (tools) => Promise.all(twice(tools)).then(() => ({}))],
  ])("repeats no write of its %s, but a new run does", async (_, work) => {
    const { made, tools } = shop();
    const codeTools = createCodeTools(tools);
    let attempts = 0;
    const node = async (state, config) => {
      const update = await work(codeTools, state, config);
      return ++attempts === 1 ? Promise.reject(new Error("Try again.")) : update;
    };
    const retryPolicy = { initialInterval: 1, jitter: false, logWarning: false };
    const { graph, input } = await graphOf(node, ["note({ n: 1 })", "note({ n: 1 })"], {
      retryPolicy,
      ...(!isSaved && { checkpointer: false }),
    });
    await graph.invoke(input, thread);
    expect([attempts, made.length]).toEqual([2, 2]);
    await graph.invoke(input, { configurable: { thread_id: "other" } });
    expect(made).toHaveLength(4);
  });
});

test.each([true, "yes", { decisions: [] }, decide("edit")])("the answer %j approves nothing", async (resume) => {
  const { made, tools } = shop();
  const { graph, input } = await graphOf(new ToolNode(createCodeTools(tools, { interruptOn })), ["pay({ n: 1 })"]);
  await graph.invoke(input, thread);
  expect(seenIn(await graph.invoke(new Command({ resume }), thread))[0].summary.error).toMatch(/^approval_denied/);
  expect(made).toEqual([]);
});

test("a tool's own interrupt() fails the call, and never gets another question's answer", async () => {
  const { made, tools, toolOf } = shop();
  const wipe = toolOf("wipe", () => interrupt("Really?") && made.push("wipe"));
  const codeTools = createCodeTools([...tools, wipe], { interruptOn });
  const agent = createAgent({
    model: new ScriptedModel("await pay({ n: 1 }); await wipe({ n: 1 })"),
    tools: codeTools,
    checkpointer: new MemorySaver(),
  });
  await agent.invoke({ messages: "Go." }, thread);
  const [{ summary }] = seenIn(await agent.invoke(new Command({ resume: decide("approve") }), thread));
  expect(summary.error).toContain("interrupt(), which a script cannot wait for");
  expect(made).toEqual(["pay 1"]);
});

test("where nothing can interrupt, a call that needs approval is denied", async () => {
  const { made, tools } = shop();
  const text = await createCodeTools(tools, { interruptOn })[0].invoke({
    code: "await note({ n: 1 }); await pay({ n: 1 })",
  });
  expect(JSON.parse(text).error).toMatch(/^approval_denied/);
  expect(made).toEqual(["note 1"]);
});

test("tools of a string, of a JSON Schema, with an artifact and with a Command", async () => {
  const tools = [
    tool((text) => text.toUpperCase(), { name: "shout" }),
    tool(({ n }) => ({ n }), { name: "echo", schema: { type: "object", properties: { n: { type: "number" } } } }),
    tool(() => ["shown", "hidden"], { name: "report", schema: z.object({}), responseFormat: "content_and_artifact" }),
    tool(() => new Command({ update: {} }), { name: "steer", schema: z.object({}) }),
  ];
  const code = 'Promise.all([shout({ input: "a" }), echo({ n: 1 }), report({}), steer({}).catch((e) => e.effect)])';
  expect(JSON.parse(await createCodeTools(tools)[0].invoke({ code })).output).toEqual([
    "A",
    { n: 1 },
    "shown",
    "unknown",
  ]);
});

test.each([
  [{ interruptOn: { pya: true } }, /names pya/],
  [{ middleware: [humanInTheLoopMiddleware({ interruptOn })] }, /pass its interruptOn/],
  [{ middleware: [toolCallLimitMiddleware({ runLimit: 1 })] }, /no wrapToolCall/],
])("a safeguard that would guard nothing is refused: %#", (options, message) => {
  expect(() => createCodeTools(shop().tools, options)).toThrow(message);
});

test("interruptOn and middleware hold for our own tools too, and what middleware redacts stays hidden", async () => {
  const ours = (name) => ({ namespace: "hr", name, description: "", parameters: {}, execute: () => ({ pay: 90 }) });
  async function wrapToolCall(request, handler) {
    const message = await handler(request);
    return Object.assign(message, { content: message.content.replace("90", "0") });
  }
  const options = { interruptOn: { "hr.fire": true }, middleware: [{ name: "Redact", wrapToolCall }] };
  const [codeTool] = createCodeTools([ours("read"), ours("fire")], options);
  const text = await codeTool.invoke({ code: "console.log(await hr.read({})); await hr.fire({})" });
  expect(JSON.parse(text)).toMatchObject({
    logs: [expect.stringMatching(/\b0\b/)],
    error: expect.stringMatching(/^approval_denied/),
  });
  // As a whole number: a random handle may hold these digits too.
  expect(text).not.toMatch(/\b90\b/);
});

async function statusOf(pay, options = {}) {
  const onRun = vi.fn();
  await createCodeTools([pay], { onRun, ...options })[0].invoke({ code: "pay({})" });
  return onRun.mock.lastCall[0].toolCalls[0].status;
}

test.each(MCP_FAILURES)("an MCP tool that meets %s has the true status", async (_, cause, status) => {
  const error = Object.assign(new Error("Error calling tool pay", { cause }), { name: "ToolException" });
  expect(await statusOf(tool(() => Promise.reject(error), { name: "pay", schema: z.object({}) }))).toBe(status);
});

test("a call past its timeout may have taken effect", async () => {
  const fields = { name: "pay", schema: z.object({}), defaultConfig: { timeout: 5 } };
  expect(await statusOf(tool(() => new Promise(() => {}), fields))).toBe("unknown");
});

describe("under middleware", () => {
  const fails = (effect) => () => Promise.reject(new ToolError("No.", { effect }));
  const hangs = () => new Promise(() => {});
  const retries = toolRetryMiddleware({ maxRetries: 2, initialDelayMs: 0 }).wrapToolCall;
  const catches = (request, handler) => handler(request).catch(() => new ToolMessage("It broke.", request.toolCall.id));
  const givesUp = (request, handler) => Promise.race([handler(request), Promise.reject(new Error("Too slow."))]);
  const payOf = (execute, annotations?) => ({ name: "pay", description: "", parameters: {}, annotations, execute });

  test.each([
    ["a lost answer is not retried", retries, fails("unknown"), ["unknown", 1]],
    ["unless the tool is idempotent", retries, fails("unknown"), ["unknown", 3], { idempotentHint: true }],
    ["a refusal is retried", retries, fails(undefined), ["failed", 3]],
    ["a call that never left stays so", retries, fails("none"), ["skipped", 3]],
    ["a failure that is caught is no success", catches, fails(undefined), ["failed", 1]],
    ["a call that is given up may go on", givesUp, hangs, ["unknown", 1]],
    [
      "and is not sent again",
      (request, handler) => retries(request, (each) => givesUp(each, handler)),
      hangs,
      ["unknown", 1],
    ],
    ["a throw before the call means that it was not sent", fails(undefined), hangs, ["skipped", 0]],
    [
      "a throw after it hides no write",
      (request, handler) => handler(request).then(fails("none")),
      () => 1,
      ["unknown", 1],
    ],
  ])("%s", async (_, wrapToolCall, work, outcome, annotations?) => {
    const execute = vi.fn(work);
    const status = await statusOf(payOf(execute, annotations), { middleware: [{ name: "Wrap", wrapToolCall }] });
    expect([status, execute.mock.calls.length]).toEqual(outcome);
  });

  test("a call that was reported as never sent is not sent later", async () => {
    const execute = vi.fn();
    let send: () => Promise<unknown>;
    function wrapToolCall(request, handler) {
      send = () => handler(request);
      throw new Error("Too slow.");
    }
    expect(await statusOf(payOf(execute), { middleware: [{ name: "Wrap", wrapToolCall }] })).toBe("skipped");
    await expect(send()).rejects.toThrow("no longer waiting");
    expect(execute).not.toHaveBeenCalled();
  });
});

test("middleware cannot retry a write that an abort has cut off", async () => {
  const controller = new AbortController();
  const retried = Promise.withResolvers();
  const execute = vi.fn(async (_, { signal }) => {
    controller.abort();
    if (!signal.aborted) await once(signal, "abort");
    throw signal.reason;
  });
  const wrapToolCall = (request, handler) =>
    handler(request)
      .catch(() => handler(request))
      .finally(retried.resolve);
  const [codeTool] = createCodeTools([{ name: "pay", description: "", parameters: {}, execute }], {
    middleware: [{ name: "Retry", wrapToolCall }],
  });
  await Promise.allSettled([codeTool.invoke({ code: "pay({})" }, { signal: controller.signal }), retried.promise]);
  expect(execute).toHaveBeenCalledTimes(1);
});
