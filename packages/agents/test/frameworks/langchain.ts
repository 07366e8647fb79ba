import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { Command, MemorySaver } from "@langchain/langgraph";
import { AIMessage, createAgent, createMiddleware, ToolMessage, tool } from "langchain";
import { z } from "zod";
import { createCodeTools } from "../../src/langchain/index.ts";

/** Runs its scripts at once, and then stops. */
export class ScriptedModel extends BaseChatModel {
  constructor(...scripts) {
    super({});
    this.calls = scripts.map((code, index) => ({ id: `call_${index}`, name: "execute_code", args: { code } }));
  }
  _llmType() {
    return "scripted";
  }
  bindTools = () => this;
  async _generate(messages) {
    const message = new AIMessage({ content: "", tool_calls: messages.at(-1).type === "tool" ? [] : this.calls });
    return { generations: [{ text: "", message }] };
  }
}

export function seenIn({ messages }) {
  return messages.filter(ToolMessage.isInstance).map(({ contentBlocks: [{ text }, ...media] }) => ({
    summary: JSON.parse(text),
    images: media.map(({ mimeType, data }) => [mimeType, data]),
  }));
}

export const decide = (...types) => ({ decisions: types.map((type) => ({ type })) });

export function langChain(specs, options, code) {
  const checkpointer = new MemorySaver();
  const gated = specs.filter(({ needsApproval, parameters }) => needsApproval && !parameters);
  const interruptOn = Object.fromEntries(
    gated.map(({ name, needsApproval }) => [
      name,
      needsApproval === true || { when: ({ toolCall }) => needsApproval(toolCall.args) },
    ]),
  );
  const guardrails = createMiddleware({
    name: "Guardrails",
    wrapToolCall(request, handler) {
      const { name, args, id } = request.toolCall;
      const content = specs.find((spec) => spec.name === name)?.guardrail?.(args);
      return content ? new ToolMessage({ content, tool_call_id: id, status: "error" }) : handler(request);
    },
  });

  async function request(input, configurable, context) {
    const tools = createCodeTools(specs.map(toTool), { interruptOn, middleware: [guardrails], ...options });
    const contextSchema = z.object({ user: z.string().optional() });
    const agent = createAgent({ model: new ScriptedModel(code), tools, checkpointer, contextSchema });
    const result = await agent.invoke(input, { configurable, context });
    if (!result.__interrupt__) return seenIn(result)[0];
    const [{ value }] = result.__interrupt__;
    const { config } = await agent.graph.getState({ configurable: { thread_id: "thread" } });
    return {
      asked: value.actionRequests.map(({ name, args }) => [name, args]),
      answer(approved, later = context) {
        const resume = decide(...value.actionRequests.map(() => (approved ? "approve" : "reject")));
        return request(new Command({ resume }), config.configurable, later);
      },
    };
  }
  return (context) => request({ messages: "Go." }, { thread_id: "thread" }, context);
}

function toTool(spec) {
  if (spec.parameters) return spec;
  const { name, schema, execute, image } = spec;
  const run = (args, { context }) =>
    image ? [{ type: "image", mimeType: "image/png", data: image }] : execute(args, context);
  return tool(run, { name, description: name, schema });
}
