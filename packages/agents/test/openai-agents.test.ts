import "./support.ts";
import {
  Agent,
  getAllMcpTools,
  MCPServerStdio,
  RunContext,
  Runner,
  ToolInputGuardrailTripwireTriggered,
  tool,
  webSearchTool,
} from "@openai/agents";
import { serveRaw } from "@toolshape/testing/raw-mcp-server";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { createCodeTools } from "../src/openai-agents/index.ts";
import { agentOf, seenIn } from "./frameworks/openai-agents.ts";

const toolOf = (name, more = {}) =>
  tool({ name, description: name, parameters: z.object({ n: z.number() }), execute: ({ n }) => n, ...more });
const guardrail = (behavior) => [{ name: "check", run: async () => ({ behavior }) }];

async function run(tools, code, options = {}, context = {}) {
  const onRun = vi.fn();
  const result = await new Runner().run(agentOf(createCodeTools(tools, { onRun, ...options }), code), "Go.", {
    context,
  });
  return { ...seenIn(result)[0].summary, calls: onRun.mock.lastCall[0].toolCalls };
}

test("a throw is failed with the default errorFunction too, which hides its message", async () => {
  const { calls } = await run(
    [toolOf("pay", { execute: () => Promise.reject(new Error("key 123")) })],
    "pay({ n: 1 })",
  );
  expect(calls).toMatchObject([{ status: "failed", error: expect.not.stringContaining("key 123") }]);
});

test("a failure is not taken for that of a call beside it", async () => {
  const execute = async ({ n }) => (n === 2 ? Promise.reject(new Error("No.")) : n);
  const { calls } = await run(
    [toolOf("pay", { execute })],
    "await Promise.allSettled([1, 2, 3].map((n) => pay({ n })))",
  );
  expect(calls.map(({ status }) => status)).toEqual(["completed", "failed", "completed"]);
});

test("a call past its timeoutMs may have taken effect", async () => {
  const { calls } = await run([toolOf("pay", { timeoutMs: 5, execute: () => new Promise(() => {}) })], "pay({ n: 1 })");
  expect(calls[0].status).toBe("unknown");
});

test("the SDK's MCP tools tell a result from a refusal, and from a lost answer", async () => {
  const answers = {
    paid: '"result":{"content":[{"type":"text","text":"paid"}]}',
    refused: '"result":{"content":[{"type":"text","text":"No funds."}],"isError":true}',
    invalid: '"error":{"code":-32602,"message":"Bad."}',
  };
  const names = [...Object.keys(answers), "lost"];
  const listed = names.map((name) => ({ name, inputSchema: { type: "object" } }));
  const raw = await serveRaw("stdio", listed, ({ name, reply, hangUp }) =>
    answers[name] ? reply(answers[name]) : hangUp(),
  );
  const server = new MCPServerStdio(raw.config);
  onTestFinished(() => server.close().then(raw.close));
  await server.connect();
  const code = `for (const call of [${names}]) await call({}).catch(() => {})`;
  expect((await run(await getAllMcpTools([server]), code)).calls).toMatchObject([
    { status: "completed" },
    { status: "failed", error: "No funds." },
    { status: "failed" },
    { status: "unknown" },
  ]);
});

test("an output guardrail keeps the result from the script", async () => {
  const outputGuardrails = guardrail({ type: "rejectContent", message: "It is private." });
  const { output } = await run([toolOf("read", { outputGuardrails })], "return read({ n: 7 }).catch((e) => e.message)");
  expect(output).toMatch(/withheld its result: It is private\.$/);
});

test("a tripwire ends the agent's run, even if the script catches it", async () => {
  const execute = vi.fn();
  const tools = [
    toolOf("pay", { inputGuardrails: guardrail({ type: "throwException" }) }),
    toolOf("next", { execute }),
  ];
  await expect(run(tools, "await pay({ n: 1 }).catch(() => {}); await next({ n: 1 })")).rejects.toMatchObject({
    error: expect.any(ToolInputGuardrailTripwireTriggered),
  });
  expect(execute).not.toHaveBeenCalled();
});

test("isEnabled is asked with the context and the agent", async () => {
  const tools = [
    toolOf("wipe", { isEnabled: ({ runContext, agent }) => runContext.context.isAdmin && agent.name === "Shop" }),
  ];
  expect((await run(tools, "wipe({ n: 1 })", {}, { isAdmin: true })).output).toBe(1);
  expect((await run(tools, "wipe({ n: 1 })")).calls).toMatchObject([{ status: "skipped", error: "wipe is disabled." }]);
});

test("an optional argument may be left out", async () => {
  const lines = z.array(z.object({ due: z.string().nullable(), tag: z.string().optional() })).optional();
  const parameters = z.object({ n: z.number(), note: z.string().optional(), lines });
  const { output } = await run([toolOf("add", { parameters, execute: (args) => args })], "add({ n: 1, lines: [{}] })");
  expect(output).toEqual({ n: 1, lines: [{ due: null }] });
});

test("auth can come from the context, and keeps users' values apart", async () => {
  const tools = createCodeTools([], {
    auth: ({ sub }) => ({ token: "", clientId: "app", scopes: [], extra: { sub } }),
  });
  const as = async (sub, code) =>
    seenIn(await new Runner().run(agentOf(tools, code), "Go.", { context: { sub } }))[0].summary;
  const recall = `recallValue("${(await as("ann", "keepValue(42)")).output}")`;
  expect([(await as("ann", recall)).output, (await as("bo", recall)).success]).toEqual([42, false]);
});

test("a stream of two scripts is answered call by call, with a reason", async () => {
  const scripts = ["Promise.all([1, 2].map((n) => pay({ n }).catch((e) => e.message)))", "pay({ n: 3 })"];
  const agent = agentOf(createCodeTools([toolOf("pay", { needsApproval: true })]), ...scripts);
  async function stream(input) {
    const result = await new Runner().run(agent, input, { stream: true });
    await result.completed;
    return result;
  }
  const first = await stream("Go.");
  expect(first.interruptions.map((item) => item.arguments)).toEqual(['{"n":1}', '{"n":2}', '{"n":3}']);
  first.state.approve(first.interruptions[0]);
  first.state.approve(first.interruptions[2]);
  const second = await stream(first.state);
  expect(second.interruptions.map((item) => item.arguments)).toEqual(['{"n":2}']);
  second.state.reject(second.interruptions[0], { message: "Too much." });
  const outputs = seenIn(await stream(second.state)).map(({ summary }) => summary.output);
  expect(outputs).toEqual(expect.arrayContaining([[1, expect.stringContaining("Too much.")], 3]));
});

test("alwaysApprove covers one tool", async () => {
  const tools = createCodeTools(["pay", "wipe"].map((name) => toolOf(name, { needsApproval: true })));
  const agent = agentOf(tools, "await pay({ n: 1 }); await pay({ n: 2 }); await wipe({ n: 3 })");
  const { state, interruptions } = await new Runner().run(agent, "Go.");
  state.approve(interruptions[0], { alwaysApprove: true });
  expect((await new Runner().run(agent, state)).interruptions.map(({ name }) => name)).toEqual(["wipe"]);
});

test("the description marks only the tools that ask, and lacks those that a script cannot call safely", () => {
  const onDiagnostic = vi.fn();
  const offered = [toolOf("look"), toolOf("pay", { needsApproval: true })];
  const others = [
    webSearchTool(),
    new Agent({ name: "expert" }).asTool({}),
    toolOf("direct", { allowedCallers: ["direct"] }),
  ];
  const [{ description }] = createCodeTools([...offered, ...others], { onDiagnostic });
  expect(description.match(/(?<=declare function )\w+|.eeds? the user's approval/g)).toEqual([
    "look",
    "Needs the user's approval",
    "pay",
  ]);
  expect(onDiagnostic.mock.calls.map(([{ path }]) => path)).toEqual(["web_search", "expert", "direct"]);
});

test("alwaysApprove does not speak for a rule's approvers", async () => {
  const rules = [{ tools: "pay", action: "ask", approvers: { groups: "managers" } }];
  const agent = agentOf(createCodeTools([toolOf("pay")], { rules }), "pay({ n: 1 })");
  const { state, interruptions } = await new Runner().run(agent, "Go.");
  state.approve(interruptions[0], { alwaysApprove: true });
  expect(seenIn(await new Runner().run(agent, state))[0].summary.error).toContain("paused: The run waits for approval");
});

test("the code tool can be invoked without a runner", async () => {
  const [codeTool] = createCodeTools([toolOf("echo")]);
  expect(JSON.parse(await codeTool.invoke(new RunContext(), '{"code":"echo({ n: 4 })"}')).output).toBe(4);
});
