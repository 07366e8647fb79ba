import { createCodeExecutionTool } from "@toolshape/sandbox";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { modelOutput, VERSIONS } from "./support.ts";

describe.each(VERSIONS)("in %s", (...version) => {
  const [name, ai] = version;
  const ask = async (tools, code, options?, settings?) =>
    (await modelOutput(version, createCodeExecutionTool(tools, options), code, settings)).value;

  describe("toModelOutput", () => {
    const user = (toModelOutput) => ({
      user: ai.tool({
        inputSchema: z.object({}),
        outputSchema: z.object({ name: z.string(), passwordHash: z.string() }),
        execute: () => ({ name: "Ann", passwordHash: "hunter2" }),
        toModelOutput,
      }),
    });
    const nameOnly = user(({ output }) => ({ type: "json", value: { name: output.name } }));

    it("hides from scripts, declarations and notes what it hides from the model", async () => {
      expect(createCodeExecutionTool(nameOnly).description).not.toContain("passwordHash");
      const summary = await ask(nameOnly, "console.log(await user.full()); (await user()).a.b");
      expect(JSON.stringify(summary)).toMatch(/^(?!.*hunter2).*Ann/);
    });

    it("gives JSON text parsed, and as that text where a string is wanted", async () => {
      const save = ai.tool({ inputSchema: z.object({ text: z.string() }), execute: ({ text }) => text });
      const tools = { save, ...user(() => ({ type: "text", value: '{ "name": "Ann" }' })) };
      const code = "const got = await user(); return [got.name, JSON.parse(got).name, await save({ text: got })]";
      expect((await ask(tools, code)).output).toEqual(["Ann", "Ann", '{ "name": "Ann" }']);
    });

    it("is passed over with rawResults", async () => {
      expect(createCodeExecutionTool(nameOnly, { rawResults: true }).description).toContain("passwordHash");
      expect((await ask(nameOnly, "return user()", { rawResults: true })).output.passwordHash).toBe("hunter2");
    });

    it.each([
      [{ type: "text", value: "Ann" }, "Ann"],
      [{ type: "content", value: [{ type: "text", text: "Ann" }] }, "Ann"],
      [{ type: "content", value: [{ type: "image-data", data: "AA==", mediaType: "image/png" }] }, "image/png"],
      [{ type: "error-text", value: "No." }, "threw No."],
      [{ type: "error-json", value: { retry: 1 } }, 'threw {"retry":1}'],
    ])("gives a script the value of %j", async (shown, value) => {
      const code = "return user().then((got) => got[0].mimeType ?? got, (error) => 'threw ' + error.message)";
      const tools = user(() => shown);
      expect((await ask(tools, code)).output).toBe(value);
    });
  });

  describe("toolApproval", () => {
    const tool = (needsApproval?) =>
      ai.tool({ inputSchema: z.object({ n: z.number() }), needsApproval, execute: () => 1 });
    const tools = { a: tool(), b: tool(true), c: tool(true) };

    async function outcomes(toolApproval) {
      const asked = [];
      const onApproval = ({ name }) => asked.push(name) > 0;
      const code = "return Promise.all([a, b, c].map((tool) => tool({ n: 5 }).catch((error) => error.message)))";
      return { ...(await ask(tools, code, { toolApproval, onApproval })), asked: asked.sort() };
    }

    it.each([
      [{ a: "user-approval" }, ["a", "b", "c"]],
      [{ b: "approved", c: { type: "not-applicable" } }, []],
      [
        { a: async ({ n }, { messages }) => (n > 1 && messages ? "user-approval" : undefined), b: () => {} },
        ["a", "c"],
      ],
      [({ toolCall }) => (toolCall.toolName === "a" && toolCall.input.n === 5 ? "user-approval" : "approved"), ["a"]],
    ])("%j asks about %j", async (toolApproval, asked) => {
      expect(await outcomes(toolApproval)).toMatchObject({ output: [1, 1, 1], asked });
    });

    it("denies without asking, also for a status that it does not know", async () => {
      const { output, asked } = await outcomes({
        a: "denied",
        b: () => ({ type: "denied", reason: "Closed." }),
        c: () => true,
      });
      expect(asked).toEqual([]);
      expect(output.join()).toMatch(/does not allow.*Closed\..*no status true/);
    });

    it.each([{ count: "approved" }, { count: () => "approved" }, () => "approved"])(
      "leaves a tool that is an instance of a class its methods, under %j",
      async (toolApproval) => {
        class Counter {
          name = "count";
          description = "";
          parameters = {};
          #total = 41;
          execute() {
            return ++this.#total;
          }
        }
        expect(await ask([new Counter()], "return count()", { toolApproval })).toMatchObject({ output: 42 });
      },
    );

    it("reports a rule for no tool", () => {
      const onDiagnostic = vi.fn();
      createCodeExecutionTool(tools, { toolApproval: { d: "denied" }, onDiagnostic });
      expect(onDiagnostic.mock.calls[0][0].message).toBe("toolApproval names no tool d.");
    });
  });

  it.runIf(name === "ai 7")("gives a tool only the context that its contextSchema admits", async () => {
    const contextSchema = z.object({ user: z.string(), role: z.string().default("guest") });
    const tools = { me: ai.tool({ inputSchema: z.object({}), contextSchema, execute: (_, { context }) => context }) };
    const within = (run) => ask(tools, "return me()", {}, { toolsContext: { run } });
    expect((await within({ user: "ann", apiKey: "k" })).output).toEqual({ user: "ann", role: "guest" });
    expect((await within({ apiKey: "k" })).toolCallSummary[0]).toBe("me: 1 skipped");
  });
});
