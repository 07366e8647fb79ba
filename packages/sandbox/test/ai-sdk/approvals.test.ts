import { readFileSync } from "node:fs";
import { createCodeExecutionTool } from "@toolshape/sandbox";
import { historyIn } from "@toolshape/sandbox/history";
import { memoryStore } from "@toolshape/store";
import { describe, expect, it } from "vitest";
import { down, shop } from "../record/support.ts";
import { scriptedModel, VERSIONS } from "./support.ts";

const SCRIPT = `const receipt = await charge({ order: 7 });
  try { return await Promise.all([ship({ receipt, to: "Oslo" }), ship({ receipt, to: "Rome" })]); }
  catch { return refund({ receipt }); }`;

describe.each(VERSIONS)("in %s", (version, ai, aiTest) => {
  /** A chat whose every request is served by a new tool, as on another server. Only the store is shared. */
  function startChat({ code = SCRIPT, resumeWith = {}, settings = {} } = {}) {
    const [made, seen] = [[], []];
    let store = memoryStore();
    const tool = (name, needsApproval = false) => ({
      name,
      description: "",
      parameters: { type: "object" },
      needsApproval,
      execute: (args) => `${name} ${made.push([name, args])}`,
    });
    let id: string;
    const model = scriptedModel(aiTest, (output) => {
      if (!output) return { code };
      seen.push(output);
      if (output.type === "execution-denied") return { resume: id, deny: true };
      id = /"resume":"(\w+)"/.exec(output.value.error)?.[1];
      return id && { resume: id, ...resumeWith };
    });

    /** Sends the chat's messages as `useChat` does, and gives the assistant's message as it would show it. */
    async function request(message?, { validates = true } = {}) {
      const run = createCodeExecutionTool([tool("charge"), tool("ship", true), tool("refund")], { pause: true, store });
      const history = [{ id: "1", role: "user", parts: [{ type: "text", text: "go" }] }, ...(message ? [message] : [])];
      if (validates) await ai.validateUIMessages({ messages: structuredClone(history), tools: { run } });
      const messages = await ai.convertToModelMessages(structuredClone(history), { tools: { run } });
      const result = ai.streamText({ model, tools: { run }, messages, stopWhen: ai.stepCountIs(5), ...settings });
      const stream = result.toUIMessageStream({ originalMessages: history, onError: String });
      const updates = await Array.fromAsync(ai.readUIMessageStream({ stream, message: structuredClone(message) }));
      return JSON.parse(JSON.stringify(updates.at(-1)));
    }
    const expire = () => {
      store = memoryStore();
    };
    return { request, expire, made, seen, names: () => made.map(([name]) => name) };
  }

  const questionOf = (message) => message.parts.find(({ state }) => state === "approval-requested");
  function answer(message, approved) {
    const part = questionOf(message);
    Object.assign(part, { state: "approval-responded", approval: { ...part.approval, approved } });
    return message;
  }

  it("shows the exact calls, and makes each write once however often the answer is sent", async () => {
    const chat = startChat();
    const asking = await chat.request();
    expect(questionOf(asking).input).toMatchObject({
      code: SCRIPT,
      calls: ["Oslo", "Rome"].map((to) => ({ name: "ship", args: { receipt: "charge 1", to } })),
    });
    expect(chat.names()).toEqual(["charge"]);

    const approved = answer(asking, true);
    await chat.request(approved);
    await chat.request(approved);
    expect(chat.names()).toEqual(["charge", "ship", "ship"]);
    expect(chat.seen.slice(1).map(({ value }) => value.output)).toEqual(Array(2).fill(["ship 2", "ship 3"]));
  });

  it("asks again when the script pauses again", async () => {
    const chat = startChat({ code: "await ship({ n: 1 }); return ship({ n: 2 })" });
    const second = await chat.request(answer(await chat.request(), true));
    expect(questionOf(second).input.calls).toMatchObject([{ args: { n: 2 } }]);
    expect(chat.made).toHaveLength(1);
    await chat.request(answer(second, true));
    expect(chat.seen.at(-1).value.output).toBe("ship 2");
  });

  it("lets the script go on without the calls that the user refused", async () => {
    const chat = startChat();
    await chat.request(answer(await chat.request(), false));
    expect(chat.names()).toEqual(["charge", "refund"]);
  });

  it("leaves a chat valid when its run has expired", async () => {
    const chat = startChat({ resumeWith: { code: "", reasoning: "Go on.", deny: false } });
    const done = await chat.request(answer(await chat.request(), true));
    chat.expire();
    await expect(chat.request(done)).resolves.toMatchObject({ role: "assistant" });
  });

  it("says so when the answer comes after the run has expired", async () => {
    const chat = startChat();
    const asking = await chat.request();
    chat.expire();
    await chat.request(answer(asking, true));
    expect(chat.seen.at(-1).value).toContain("It may have expired");
    expect(chat.names()).toEqual(["charge"]);
  });

  it.each([
    [{}, "Send resume alone"],
    [{ resume: "made up" }, "no paused run"],
  ])("shows the user no calls that the model wrote, with %j", async (input, error) => {
    const chat = startChat({ resumeWith: { code: SCRIPT, calls: [], ...input } });
    expect(questionOf(await chat.request())).toBeUndefined();
    expect(chat.seen.at(-1).value).toContain(error);
  });

  it("takes neither the script nor an approval from the model", async () => {
    const chat = startChat({ resumeWith: { code: "1", approved: true, deny: "no" } });
    expect(questionOf(await chat.request()).input).toMatchObject({ code: SCRIPT, calls: { length: 2 } });
    expect(chat.names()).toEqual(["charge"]);
  });

  it("runs nothing if the client changes the calls that were shown", async () => {
    const chat = startChat();
    const asking = await chat.request();
    questionOf(asking).input.calls.pop();
    const changed = answer(asking, true);
    await expect(chat.request(changed)).rejects.toThrow("not the calls that wait");
    await chat.request(changed, { validates: false });
    expect(chat.seen.at(-1).value).toContain("not the calls that wait");
    expect(chat.names()).toEqual(["charge"]);
  });

  it.runIf(version === "ai 7").each(["approved", "not-applicable"])(
    "stays paused where the application's toolApproval says %s for the script's tool",
    async (run) => {
      const chat = startChat({ settings: { toolApproval: { run } } });
      await chat.request();
      expect(chat.seen.at(-1).value).toContain("The user has not approved these calls");
      expect(chat.names()).toEqual(["charge"]);
    },
  );
});

it("reads an approval request of format version 1", async () => {
  const store = memoryStore();
  const text = readFileSync(new URL("approval-request-v1.json", import.meta.url), "utf8");
  await store.set('approval-request:["local","abc"]', JSON.stringify(JSON.parse(text)));
  const { validate } = createCodeExecutionTool([], { pause: true, store }).inputSchema["~standard"];
  expect((await validate({ resume: "abc" })).value.calls[0].args).toEqual({ to: "Oslo" });
  expect((await validate({ resume: "other" })).issues[0].message).toContain("no paused run");
});

it("tells the model of the calls that were made, if the store cannot note what a pause waits for", async () => {
  const memory = memoryStore();
  const set = (key, ...rest) => (key.startsWith("approval-request:") ? down() : memory.set(key, ...rest));
  const store = { ...memory, set };
  const { execute } = createCodeExecutionTool(shop().tools, { pause: true, store });
  expect(await execute({ code: "await save(); pay()" })).toMatchObject({
    error: expect.stringMatching(/could not be paused.*the disk is gone/),
    toolCallSummary: expect.arrayContaining(["save: 1 completed", "pay: 1 skipped"]),
  });
  expect(await historyIn(store).list()).toMatchObject([{ status: "failed" }]);
});
