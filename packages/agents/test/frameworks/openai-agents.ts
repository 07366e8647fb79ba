import { Agent, RunContext, Runner, RunState, setTraceProcessors, tool, Usage } from "@openai/agents";
import { createCodeTools } from "../../src/openai-agents/index.ts";

// The default processor sends traces to OpenAI.
setTraceProcessors([]);

/** An agent whose model runs these scripts at once, and then gives their outputs as its answer. */
export function agentOf(tools, ...scripts) {
  async function getResponse({ input }) {
    const outputs = input.filter(({ type }) => type === "function_call_result").map(({ output }) => output);
    const content = [{ type: "output_text", text: JSON.stringify(outputs) }];
    const calls = scripts.map((code, index) => ({
      type: "function_call",
      callId: `call_${index}`,
      name: "execute_code",
      arguments: JSON.stringify({ code }),
    }));
    const answer = { type: "message", role: "assistant", status: "completed", content };
    return { usage: new Usage(), output: outputs.length > 0 ? [answer] : calls };
  }
  async function* getStreamedResponse(request) {
    yield { type: "response_done", response: { id: "response", ...(await getResponse(request)) } };
  }
  return new Agent({ name: "Shop", tools, model: { getResponse, getStreamedResponse } });
}

export function seenIn({ finalOutput }) {
  return JSON.parse(finalOutput).map((output) => {
    const [{ text }, ...media] = [output].flat();
    return {
      summary: JSON.parse(text),
      images: media.map(({ image }) => /^data:(.*);base64,(.*)/.exec(image).slice(1)),
    };
  });
}

export function openAiAgents(specs, options, code) {
  const newAgent = () => agentOf(createCodeTools(specs.map(toTool), options), code);
  function read(result, context) {
    if (result.interruptions.length === 0) return seenIn(result)[0];
    const saved = result.state.toString();
    return {
      asked: result.interruptions.map((item) => [item.name, JSON.parse(item.arguments)]),
      async answer(approved, later = context) {
        const agent = newAgent();
        const state = await RunState.fromStringWithContext(agent, saved, new RunContext(later));
        for (const item of state.getInterruptions()) state[approved ? "approve" : "reject"](item);
        return read(await new Runner().run(agent, state), later);
      },
    };
  }
  return async (context) => read(await new Runner().run(newAgent(), "Go.", { context }), context);
}

function toTool(spec) {
  if (spec.parameters) return spec;
  const { name, schema, needsApproval, guardrail, execute, image } = spec;
  const run = async ({ toolCall }) => {
    const message = guardrail(JSON.parse(toolCall.arguments));
    return { behavior: message ? { type: "rejectContent", message } : { type: "allow" } };
  };
  return tool({
    name,
    description: name,
    parameters: schema,
    needsApproval: typeof needsApproval === "function" ? (_, args) => needsApproval(args) : needsApproval,
    inputGuardrails: guardrail && [{ name: "check", run }],
    errorFunction: (_, error) => error.message,
    execute: (args, { context }) =>
      image ? { type: "image", image: `data:image/png;base64,${image}` } : execute(args, context),
  });
}
