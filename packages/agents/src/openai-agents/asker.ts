// The SDK asks for approval only before a tool runs, with one exception: an agent that is used as a tool passes its own
// interruptions up. So a paused script's calls are put to the user by such an agent, whose "model" is the code below.
import {
  Agent,
  type AgentInputItem,
  type AgentOutputItem,
  type FunctionTool,
  type Model,
  type RunContext,
  tool,
  Usage,
} from "@openai/agents";
import { type Decisions, type Pause, TOOL_NAME } from "../binding.ts";

type Details = NonNullable<Parameters<FunctionTool["invoke"]>[2]>;
type Answered = { pause: Pause; decisions: Decisions };

interface Asker<Context> {
  /** The SDK knows by this very object whose interruptions a saved state holds, so the code tool must be made of it. */
  codeTool: FunctionTool<Context>;
  /** Asks about a new pause, or goes on with the question in `details`. Gives nothing while calls are unanswered. */
  ask(pause: Pause | undefined, runContext: RunContext<Context>, details: Details): Promise<Answered | undefined>;
}

/** What a stand-in returns. A rejected call's result is the user's message, which cannot be mistaken for this. */
const APPROVED = "toolshape:approved";

export function createAsker<Context>(spellings: string[]): Asker<Context> {
  const standIn = tool({
    name: "stand_in",
    description: "",
    parameters: { type: "object", properties: {}, required: [], additionalProperties: true },
    strict: false,
    needsApproval: true,
    execute: () => APPROVED,
  });
  const tools = spellings.map((name) => ({ ...standIn, name }));
  const codeTool = new Agent<Context>({ name: TOOL_NAME, model, tools }).asTool({}) as unknown as FunctionTool<Context>;
  const { invoke } = codeTool;
  return {
    codeTool,
    async ask(pause, runContext, details) {
      const input = JSON.stringify({ input: JSON.stringify(pause ?? null) });
      const output = await invoke(runContext, input, pause ? { ...details, resumeState: undefined } : details);
      return output ? JSON.parse(String(output)) : undefined;
    },
  };
}

const model: Model = {
  getResponse: async ({ input }) => ({ usage: new Usage(), output: respond(input as AgentInputItem[]) }),
  getStreamedResponse() {
    throw new Error("The calls of a script are not streamed.");
  },
};

/** First makes the pause's calls, and then reports what became of them. */
function respond([question, ...items]: AgentInputItem[]): AgentOutputItem[] {
  const pause: Pause = JSON.parse(Object(question).content);
  const results = new Map(items.flatMap((item) => (item.type === "function_call_result" ? [[item.callId, item]] : [])));
  const callIdOf = (id: string): string => `${pause.id}:${id}`;
  if (results.size === 0) {
    return pause.calls.map(({ id, spelling, args, why }) => ({
      type: "function_call",
      callId: callIdOf(id),
      name: spelling,
      arguments: JSON.stringify(args ?? {}),
      providerData: { code: pause.code, why },
    }));
  }
  const decisions = pause.calls.map(({ id }) => {
    const { text = false } = Object(results.get(callIdOf(id))?.output);
    return [id, text === APPROVED || text];
  });
  const text = JSON.stringify({ pause, decisions: Object.fromEntries(decisions) } satisfies Answered);
  return [{ type: "message", role: "assistant", status: "completed", content: [{ type: "output_text", text }] }];
}
