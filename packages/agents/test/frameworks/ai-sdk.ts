import { createCodeExecutionTool } from "@toolshape/sandbox";
import { generateText, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { viaJson } from "../support.ts";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

export function readOutput({ type, value }) {
  if (type === "json") return { summary: value, images: [] };
  const [{ text }, ...media] = value;
  return { summary: JSON.parse(text), images: media.map(({ data, mediaType }) => [mediaType, data.data ?? data]) };
}

/** A model that gives the input which `reply` makes of the last tool's output, or stops. */
export function scriptedModel(reply) {
  const generate = ({ prompt }) => {
    const last = prompt.at(-1);
    const input = reply(last.role === "tool" ? last.content.at(-1).output : undefined);
    const call = { type: "tool-call", toolCallId: `call-${prompt.length}`, toolName: "execute_code" };
    const content = input ? [{ ...call, input: JSON.stringify(input) }] : [];
    return { content, finishReason: { unified: input ? "tool-calls" : "stop" }, usage, warnings: [] };
  };
  return new MockLanguageModelV3({
    doGenerate: async (options) => generate(options),
    async doStream(options) {
      const { content, finishReason } = generate(options);
      return { stream: ReadableStream.from([...content, { type: "finish", finishReason, usage }]) };
    },
  });
}

export function aiSdk(specs, options, code) {
  async function request(messages, context) {
    const own = specs.filter((spec) => spec.parameters);
    const toolSet = Object.fromEntries(specs.map((spec) => [spec.name, toTool(spec)]));
    const guarded = specs.filter(({ guardrail }) => guardrail);
    const toolApproval = Object.fromEntries(
      guarded.map(({ name, guardrail }) => [
        name,
        (args) => guardrail(args) && { type: "denied", reason: guardrail(args) },
      ]),
    );
    const execute_code = createCodeExecutionTool(own.length > 0 ? own : toolSet, {
      pause: true,
      toolApproval,
      ...options,
    });
    let seen: object | undefined;
    const model = scriptedModel((output) => {
      if (!output) return { code };
      if (output.type === "execution-denied") return { resume: pausedIn(messages), deny: true };
      const [, resume] = /"resume":"(.*?)"/.exec(output.value.error ?? "") ?? [];
      if (!resume) seen = readOutput(output);
      return resume && { resume };
    });
    const settings = { tools: { execute_code }, toolsContext: { execute_code: context }, stopWhen: stepCountIs(9) };
    const result = await generateText({ model, messages, ...settings });
    const question = result.content.find(({ type }) => type === "tool-approval-request");
    if (!question) return seen;
    const saved = viaJson([...messages, ...result.responseMessages]);
    return {
      asked: question.toolCall.input.calls.map(({ spelling, args }) => [spelling, args]),
      answer(approved, later = context) {
        const content = [{ type: "tool-approval-response", approvalId: question.approvalId, approved }];
        return request([...viaJson(saved), { role: "tool", content }], later);
      },
    };
  }
  return (context) => request([{ role: "user", content: "Go." }], context);
}

const pausedIn = (messages) =>
  messages.flatMap(({ content }) => content).findLast((part) => part.input?.resume).input.resume;

function toTool({ schema, needsApproval, execute, image }) {
  const asImage = () => ({ type: "content", value: [{ type: "image-data", data: image, mediaType: "image/png" }] });
  return tool({
    inputSchema: schema,
    needsApproval,
    execute: (args, { context }) => execute?.(args, context),
    ...(image && { toModelOutput: asImage }),
  });
}
