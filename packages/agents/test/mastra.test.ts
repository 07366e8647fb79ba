import "./support.ts";
import { createTool } from "@mastra/core/tools";
import { createCodeExecutionTool } from "@toolshape/sandbox";
import { ToolError } from "@toolshape/schema-ast";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { createCodeTools } from "../src/mastra/index.ts";
import { agentOf } from "./frameworks/mastra.ts";
import { MCP_FAILURES } from "./frameworks/mcp-failures.ts";

const toolOf = (id, more = {}) =>
  createTool({ id, description: id, inputSchema: z.object({ n: z.number() }), execute: async ({ n }) => n, ...more });

async function run(tools, input) {
  const { agent, outputs } = agentOf(tools, input);
  await agent.generate("Go.");
  return outputs[0].value;
}

test("beforeApproval refuses a call without asking", async () => {
  const beforeApproval = () => ({ proceed: false, output: "The till is closed." });
  const tools = createCodeTools({ pay: toolOf("pay", { requireApproval: true, beforeApproval }) });
  expect((await run(tools, { code: "pay({ n: 1 })" })).error).toMatch(/^approval_denied.*The till is closed/);
});

test("what Mastra returns for a wrong context or output is an error, and quotes neither", async () => {
  const tools = createCodeTools([
    toolOf("mine", { requestContextSchema: z.object({ user: z.string() }) }),
    toolOf("odd", { outputSchema: z.number(), execute: async () => "private" }),
  ]);
  const summary = await run(tools, {
    code: "Promise.all([mine, odd].map((call) => call({ n: 1 }).catch((e) => e.effect)))",
  });
  expect(summary.output).toEqual(["none", "unknown"]);
  expect(JSON.stringify(summary)).not.toContain("private");
});

test("a model cannot answer for the user", async () => {
  const execute = vi.fn();
  const tools = createCodeTools([toolOf("pay", { requireApproval: true, execute })]);
  expect(await run(tools, { code: "pay({ n: 1 })", resumeData: { approved: true } })).toContain(
    "Only the user can answer",
  );
  expect(execute).not.toHaveBeenCalled();
});

test("a stream suspends, takes only a clear answer, and passes on the reason for a no", async () => {
  const execute = vi.fn(async () => 1);
  const tools = createCodeTools([toolOf("note", { execute }), toolOf("pay", { requireApproval: true })]);
  const { agent, outputs } = agentOf(tools, {
    code: "await note({ n: 1 }); return pay({ n: 2 }).catch((e) => e.message)",
  });
  const asked = async ({ fullStream }) =>
    (await Array.fromAsync(fullStream)).find(({ type }) => type === "tool-call-suspended")?.payload.suspendPayload
      .calls;
  const stream = await agent.stream("Go.");
  const { runId } = stream;
  expect(await asked(stream)).toMatchObject([{ spelling: "pay", args: { n: 2 } }]);
  await expect(agent.resumeStream({ approved: "yes" }, { runId })).rejects.toThrow("still suspended");
  expect(await asked(await agent.declineToolCall({ runId, reason: "Too much." }))).toBeUndefined();
  expect(outputs[0].value.output).toContain("Too much.");
  expect(execute).toHaveBeenCalledTimes(1);
});

test("a tool that suspends or hides its payloads is not offered", () => {
  const onDiagnostic = vi.fn();
  const tools = [
    toolOf("look"),
    toolOf("asks", { suspendSchema: z.object({}) }),
    toolOf("hides", { transform: { display: {} } }),
  ];
  const { description } = createCodeTools(tools, { onDiagnostic }).execute_code;
  expect(description.match(/(?<=declare function )\w+/g)).toEqual(["look"]);
  expect(onDiagnostic.mock.calls.map(([{ path }]) => path)).toEqual(["asks", "hides"]);
});

test.each([true, () => true])(
  "the AI SDK tool does not offer a Mastra tool whose requireApproval is %s",
  async (requireApproval) => {
    const [execute, onDiagnostic] = [vi.fn(), vi.fn()];
    const executeCode = createCodeExecutionTool({ pay: toolOf("pay", { requireApproval, execute }) }, { onDiagnostic });
    expect((await executeCode.execute({ code: "pay({ n: 1 })" })).error).toContain("pay is not defined");
    expect(execute).not.toHaveBeenCalled();
    expect(onDiagnostic.mock.lastCall[0].message).toMatch(
      /requireApproval would not hold here.*@toolshape\/agents\/mastra/,
    );
  },
);

async function statusOf(pay, options = {}) {
  const onRun = vi.fn();
  await run(createCodeTools([pay], { onRun, ...options }), { code: "pay({ n: 1 })" });
  return onRun.mock.lastCall[0].toolCalls[0].status;
}

test.each([
  ...MCP_FAILURES,
  ["isError", Object.assign(new Error("No funds."), { id: "MCP_CLIENT_TOOL_EXECUTION_FAILED" }), "failed"],
])("an MCP tool that meets %s has the true status", async (_, error, status) => {
  const pay = toolOf("pay", { mcpMetadata: { serverName: "bank" }, execute: () => Promise.reject(error) });
  expect(await statusOf(pay)).toBe(status);
});

test.each([
  ["beforeToolCall", () => 1, "skipped"],
  ["afterToolCall", () => 1, "unknown"],
  ["afterToolCall", () => Promise.reject(new ToolError("Lost.", { effect: "unknown" })), "unknown"],
])("a throw in %s does not change what became of the call", async (hook, execute, status) => {
  const hooks = { [hook]: () => Promise.reject(new Error("The log is full.")) };
  expect(await statusOf(toolOf("pay", { execute }), { hooks })).toBe(status);
});
