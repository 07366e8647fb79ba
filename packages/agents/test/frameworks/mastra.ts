import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { RequestContext } from "@mastra/core/request-context";
import { InMemoryStore } from "@mastra/core/storage";
import { createTool } from "@mastra/core/tools";
import { createCodeTools } from "../../src/mastra/index.ts";
import { readOutput, scriptedModel } from "./ai-sdk.ts";

/** An agent whose model sends this input once, and notes the output in `outputs`. */
export function agentOf(tools, input, storage = new InMemoryStore()) {
  const outputs = [];
  const model = scriptedModel((output) => (output ? void outputs.push(output) : input));
  const shop = new Agent({ id: "shop", name: "Shop", instructions: "Help.", model, tools });
  return { agent: new Mastra({ agents: { shop }, storage, logger: false }).getAgent("shop"), outputs };
}

export function mastra(specs, options, code) {
  const storage = new InMemoryStore();
  const hooks = {
    beforeToolCall({ toolName, input }) {
      const output = specs.find(({ name }) => name === toolName)?.guardrail?.(input);
      return output ? { proceed: false, output } : undefined;
    },
  };

  async function request(send, context = {}) {
    const { agent, outputs } = agentOf(createCodeTools(specs.map(toTool), { hooks, ...options }), { code }, storage);
    const result = await send(agent, new RequestContext(Object.entries(context)));
    if (result.finishReason !== "suspended") return readOutput(outputs[0]);
    const { runId, suspendPayload } = result;
    const workflows = await storage.getStore("workflows");
    const saved = structuredClone((await workflows.listWorkflowRuns()).runs);
    return {
      asked: suspendPayload.suspendPayload.calls.map(({ spelling, args }) => [spelling, args]),
      async answer(approved, later = context) {
        // As a second server finds it, which has read the suspended run before the first has ended it.
        for (const run of structuredClone(saved)) await workflows.persistWorkflowSnapshot(run);
        const method = approved ? "approveToolCallGenerate" : "declineToolCallGenerate";
        const { toolCallId } = suspendPayload;
        return request((next, requestContext) => next[method]({ runId, toolCallId, requestContext }), later);
      },
    };
  }
  return (context) => request((agent, requestContext) => agent.generate("Go.", { requestContext }), context);
}

function toTool(spec) {
  if (spec.parameters) return spec;
  const { name, schema, needsApproval, execute, image } = spec;
  const asImage = () => ({ type: "content", value: [{ type: "media", data: image, mediaType: "image/png" }] });
  return createTool({
    id: name,
    description: name,
    inputSchema: schema,
    requireApproval: needsApproval,
    execute: async (args, { requestContext }) => execute?.(args, { user: requestContext.get("user") }),
    ...(image && { toModelOutput: asImage }),
  });
}
