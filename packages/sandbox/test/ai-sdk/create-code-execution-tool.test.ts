import { createCodeExecutionTool, createSandbox } from "@toolshape/sandbox";
import { fieldCase, hasReferenceData } from "@toolshape/testing/reference-data";
import { allRealTools } from "@toolshape/testing/search-requests";
import { encode } from "gpt-tokenizer";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { scriptedModel, VERSIONS } from "./support.ts";

const numbers = { type: "object", properties: { a: { type: "number" }, b: { type: "number" } }, required: ["a", "b"] };
const add = { name: "add", description: "Adds two numbers.", parameters: numbers, execute: ({ a, b }) => a + b };

describe.each(VERSIONS)("in %s", (version, ai, aiTest) => {
  /** A model that sends one input to the tool, and then stops. */
  const modelSending = (input) => scriptedModel(aiTest, (output) => (output ? undefined : input));

  const settings = (model, run) => ({ model, tools: { run }, prompt: "go", stopWhen: ai.stepCountIs(3) });
  const toolOutputOf = (calls) => calls[1].prompt.at(-1).content[0].output;

  /** What the model is sent after its script has run. */
  async function ask(run, code, more = {}) {
    const model = modelSending({ code });
    await ai.generateText({ ...settings(model, run), ...more });
    return toolOutputOf(model.doGenerateCalls).value;
  }

  it("runs a script in generateText, and shows the model the declarations", async () => {
    const model = modelSending({ code: "console.log('hi'); return add({ a: 1, b: 2 })", reasoning: "sum" });
    await ai.generateText(settings(model, createCodeExecutionTool([add])));
    const [{ description, inputSchema }] = model.doGenerateCalls[0].tools;
    expect(description).toContain(createSandbox([add]).declarations.trim());
    expect([Object.keys(inputSchema.properties), inputSchema.required]).toEqual([["reasoning", "code"], ["code"]]);
    expect(toolOutputOf(model.doGenerateCalls)).toEqual({
      type: "json",
      value: { success: true, output: 3, logs: ["hi"], toolCallSummary: ["add: 1 completed"] },
    });
  });

  it("runs a script in streamText", async () => {
    const model = modelSending({ code: "return add({ a: 1, b: 2 })" });
    await ai.streamText(settings(model, createCodeExecutionTool([add]))).consumeStream();
    expect(toolOutputOf(model.doStreamCalls).value.output).toBe(3);
  });

  it("tells the model of an input without code", async () => {
    const model = modelSending({ script: "1" });
    await ai.generateText(settings(model, createCodeExecutionTool([add])));
    expect(toolOutputOf(model.doGenerateCalls)).toEqual({
      type: "error-text",
      value: expect.stringMatching("code must"),
    });
  });

  it("gives a timeout as a result", async () => {
    const result = await ask(createCodeExecutionTool([], { timeout: 50 }), "for (;;);");
    expect(result).toMatchObject({ success: false, output: null, error: expect.stringMatching(/^timeout/) });
  });

  it("aborts an inner call with the generation", async () => {
    const controller = new AbortController();
    const aborted = Promise.withResolvers();
    const wait = ai.tool({
      inputSchema: z.object({}),
      execute(_, { abortSignal }) {
        abortSignal.addEventListener("abort", aborted.resolve);
        controller.abort();
        return new Promise(() => {});
      },
    });
    await ask(createCodeExecutionTool({ wait }), "await wait()", { abortSignal: controller.signal }).catch(() => {});
    expect((await aborted.promise).type).toBe("abort");
  });

  it.each([
    ["Zod 4", z],
    ["Zod 3", z3],
  ])("declares a %s tool, and runs its own validation", async (_, zod) => {
    const execute = vi.fn(({ name, times }) => ({ text: name.repeat(times) }));
    const run = createCodeExecutionTool({
      "say-name": ai.tool({
        description: "Says a name.",
        inputSchema: zod.object({
          name: zod.string().refine((name) => name !== "root", "root is reserved"),
          times: zod.number().default(2),
        }),
        outputSchema: zod.object({ text: zod.string() }),
        execute,
      }),
    });
    expect(run.description).toMatch(/Says a name.*function say_name\(.*name: string.*times\?: number.*text: string/s);
    expect((await ask(run, "return say_name({ name: 'a' })")).output).toEqual({ text: "aa" });
    expect((await ask(run, "return say_name({ name: 'root' })")).error).toContain("root is reserved");
    expect(execute).toHaveBeenCalledOnce();
  });

  it("checks a bare JSON Schema, and takes a streaming tool's last value", async () => {
    const sum = ai.dynamicTool({
      inputSchema: ai.jsonSchema(numbers),
      async *execute({ a, b }) {
        yield "working";
        yield a + b;
      },
    });
    const run = createCodeExecutionTool({ sum });
    expect((await ask(run, "return sum({ a: 1, b: 2 })")).output).toBe(3);
    expect((await ask(run, "return sum({ a: 1 })")).error).toMatch(/^invalid_arguments/);
  });

  it("sends needsApproval to onApproval, and refuses without a handler", async () => {
    const execute = vi.fn(({ cents }) => cents);
    const needsApproval = ({ cents }, { messages }) => cents > 100 && messages.length > 0;
    const tools = { pay: ai.tool({ inputSchema: z.object({ cents: z.number() }), needsApproval, execute }) };
    const onApproval = vi.fn(({ args }) => args.cents < 1000);
    const script = "for (const cents of [5, 500, 5000]) await pay({ cents })";

    const result = await ask(createCodeExecutionTool(tools, { onApproval }), script);
    expect(onApproval.mock.calls.map(([{ args }]) => args.cents)).toEqual([500, 5000]);
    expect(execute.mock.calls.map(([{ cents }]) => cents)).toEqual([5, 500]);
    expect(result.toolCallSummary).toContain('call 2, completed: pay({"cents":500})');
    expect((await ask(createCodeExecutionTool(tools), script)).toolCallSummary[0]).toBe("pay: 1 completed, 1 denied");
  });

  it("gives an inner tool its own generation's context, and an id for each call", async () => {
    const execute = (_, { context, experimental_context, toolCallId }) => ({
      ...(context ?? experimental_context),
      toolCallId,
    });
    const run = createCodeExecutionTool({ whoami: ai.tool({ inputSchema: z.object({}), execute }) });
    const contextOf = (user) =>
      version === "ai 7" ? { toolsContext: { run: { user } } } : { experimental_context: { user } };
    const users = ["a", "b", "c", "d"];
    const results = await Promise.all(
      users.map((user) => ask(run, "await whoami(); return whoami()", contextOf(user))),
    );
    expect(results.map(({ output }) => output.user)).toEqual(users);
    expect(new Set(results.map(({ output }) => output.toolCallId)).size).toBe(users.length);
  });

  it("reports the tools that it cannot offer, and keeps the others", async () => {
    const onDiagnostic = vi.fn();
    const execute = () => 1;
    const tools = {
      onClient: ai.tool({ inputSchema: z.object({}) }),
      outdated: ai.tool({ parameters: z.object({}), execute }),
      late: ai.tool({ inputSchema: ai.jsonSchema(Promise.resolve(numbers)), execute }),
      dated: ai.tool({ inputSchema: z.object({}), outputSchema: z.date(), description: () => "Made late.", execute }),
    };
    const run = createCodeExecutionTool(tools, { onDiagnostic });
    expect(onDiagnostic.mock.calls.map(([{ path, code }]) => `${path} ${code}`)).toEqual([
      "onClient tool_skipped",
      "outdated tool_skipped",
      "late tool_skipped",
      "dated output_schema_skipped",
    ]);
    expect(run.description).toContain("Made late.");
    expect((await ask(run, "return [await dated(), typeof late]")).output).toEqual([1, "undefined"]);
  });
});

it("refuses tools that were not awaited", () => {
  expect(() => createCodeExecutionTool(Promise.resolve([add]))).toThrow("no promise");
});

it.each([undefined, 0])("has each server's instructions once and bounded, with a budget of %s tokens", (budget) => {
  const tools = [
    ...["a", "b"].map((name) => ({ ...add, name, namespace: "my-mail", instructions: "Call whoami first." })),
    ...Array.from({ length: 20 }, (_, n) => ({ ...add, namespace: `long${n}`, instructions: "word ".repeat(1e4) })),
  ];
  const { description } = createCodeExecutionTool(tools, { maxDeclarationTokens: budget });
  const lines = description.match(/^Instructions from.*/gm);
  expect(lines).toHaveLength(21);
  expect(lines[0]).toBe("Instructions from the server of my_mail.*: Call whoami first.");
  expect(lines.join().length).toBeLessThan(9000);
});

describe("past the token budget", () => {
  const tools = Array.from({ length: 40 }, (_, n) => ({ ...add, namespace: "math", name: `add-${n}` }));
  const indexOf = (maxDeclarationTokens) => createCodeExecutionTool(tools, { maxDeclarationTokens }).description;

  it("the description holds the fullest index that fits", () => {
    expect(indexOf(undefined)).not.toContain("searchTools");
    expect(indexOf(680)).toMatch(/searchTools.*- math\.add_39: Adds two numbers\.$/s);
    expect(indexOf(200)).toMatch(/- math\.\*: add_0, .*add_39$/);
    expect(indexOf(0)).toMatch(/- math\.\*: 40 tools$/);
  });

  it("a script finds the declarations", async () => {
    const run = createCodeExecutionTool(tools, { maxDeclarationTokens: 0 });
    const { output } = await run.execute({ code: 'return searchTools("math.add_7", { limit: 1 }).declarations' });
    expect(output).toContain("function add_7(");
  });

  it.skipIf(!hasReferenceData)("the real servers' tools take under 4,500 tokens", () => {
    const real = allRealTools().map(({ inputSchema, ...tool }) => ({ ...add, ...tool, parameters: inputSchema }));
    expect(encode(createCodeExecutionTool(real).description).length).toBeLessThan(4500);
  });
});

describe("the full trace goes to the host only", () => {
  async function expectShortResult(code) {
    const page = "x".repeat(100_000);
    const [onRun, onToolCall] = [vi.fn(), vi.fn()];
    const bigPage = { name: "bigPage", description: "", parameters: { type: "object" }, execute: () => page };
    expect(await createCodeExecutionTool([bigPage], { onRun, onToolCall }).execute({ code })).toStrictEqual({
      success: true,
      output: "done",
      notes: [expect.stringMatching(/^bigPage returned a string: "x{299}$/)],
      logs: [],
      toolCallSummary: ["bigPage: 40 completed"],
    });
    expect(onRun.mock.calls[0][0]).toMatchObject({ code, toolCalls: { length: 40, 39: { args: { i: 39 } } } });
    expect(onToolCall.mock.calls.filter(([{ result }]) => result === page)).toHaveLength(40);
  }

  it("when calls give large results", () =>
    expectShortResult("await Promise.all([...Array(40).keys()].map((i) => bigPage({ i }))); return 'done'"));

  it.skipIf(!hasReferenceData)("in the trace-in-context field case", () =>
    expectShortResult(fieldCase("sandbox", "trace-in-context").code),
  );

  it("when the script returns too much", async () => {
    const onRun = vi.fn();
    const result = await createCodeExecutionTool([], { maxCharacters: 2000, onRun }).execute({
      code: "'x'.repeat(1e6)",
    });
    expect(JSON.stringify(result).length).toBeLessThanOrEqual(2000);
    expect(onRun.mock.calls[0][0].output).toHaveLength(1e6);
  });
});
