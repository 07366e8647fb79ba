// What the three bindings share beyond the sandbox's own core.
import { AsyncLocalStorage } from "node:async_hooks";
import type { Tool, WaitingCall } from "@toolshape/sandbox";
import { type CodeRunnerOptions, convertTools, createCodeRunner, type ModelAnswer } from "@toolshape/sandbox/internal";
import type { JSONSchema, ToolAuth } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";

export const TOOL_NAME = "execute_code";

export const PARAMETERS = {
  type: "object",
  properties: { code: { type: "string", description: "The script." } },
  required: ["code"],
  additionalProperties: false,
} as const satisfies JSONSchema;

export interface CodeToolsOptions<Context> extends CodeRunnerOptions {
  /** The user for whom scripts run, or a function that finds them in the context. What is stored is theirs alone. */
  auth?: ToolAuth | ((context: Context) => ToolAuth | undefined);
}

/** A script that waits, as plain JSON. The framework keeps it from one request to the next. */
export interface Pause {
  id: string;
  code: string;
  calls: WaitingCall[];
}

/** For each waiting call by its id: `true` approves, and a string denies with that reason. */
export type Decisions = Record<string, boolean | string>;

/** The same answer for all calls. */
export function forAll({ calls }: Pause, decision: boolean | string): Decisions {
  return Object.fromEntries(calls.map(({ id }) => [id, decision]));
}

export type Step = { pause: Pause; answer?: undefined } | { answer: ModelAnswer; pause?: undefined };

/** The model's call of the code tool. A binding adds what its framework's tools need of it. */
export interface ModelCall<Context> {
  /** The application's context. Our own tools get it as `appContext`. */
  context: Context;
  signal?: AbortSignal;
  /** Whether the framework can interrupt here. If not, a call that needs approval is denied. */
  canPause: boolean;
  /** The same for each attempt at this call. */
  retryKey?: string;
}

export interface Binding<Call> {
  description: string;
  /** How scripts spell each tool. */
  spellings: string[];
  start(code: string, call: Call): Promise<Step>;
  resume(pause: Pause, decisions: Decisions, call: Call): Promise<Step>;
}

/** What a binding knows of its framework. `outer` gives the model's call whose script is running. */
interface Framework<Foreign, Call> {
  name: string;
  /** Makes one of ours of the framework's tool, or throws to have it left out. */
  convert(tool: Foreign, name: string, outer: () => Call): Tool;
  /** Adds the safeguards that an agent puts around every tool, ours included. */
  guard?(tool: Tool, outer: () => Call): Tool;
}

export function bind<Foreign, Context, Call extends ModelCall<Context>>(
  given: readonly (Tool | Foreign)[] | Record<string, Tool | Foreign>,
  { name: framework, convert, guard = (tool) => tool }: Framework<Foreign, Call>,
  { auth, ...options }: CodeToolsOptions<Context>,
): Binding<Call> {
  if (typeof given !== "object" || given === null || given instanceof Promise) {
    throw new TypeError("createCodeTools takes an array or an object of tools, and no promise of one.");
  }
  const running = new AsyncLocalStorage<Call>();
  const outer = (): Call => running.getStore() as Call;
  const named = Object.entries(given).map(([key, tool]) => [Array.isArray(given) ? nameOf(tool) : key, tool] as const);
  const tools = convertTools(named, (tool, name) => (isOurs(tool) ? tool : convert(tool, name, outer)), {
    framework,
    onDiagnostic: options.onDiagnostic,
  });
  const runner = createCodeRunner(
    tools.map((tool) => guard(tool, outer)),
    options,
  );

  async function step(code: string, call: Call, resumed?: { id: string; decisions: Decisions }): Promise<Step> {
    const { context, signal, retryKey } = call;
    const user = typeof auth === "function" ? auth(context) : auth;
    const pause = call.canPause && options.pause !== false;
    const runOptions = { auth: user, appContext: context, signal, retryKey, pause };
    const result = await running.run(call, () => runner.run({ code }, runOptions, resumed));
    // Only a rule's approvers can deny a call that waits for them. The user's no then ends the asking, and the run stays paused.
    const isDeclined = result.paused?.calls.some(({ id }) => (resumed?.decisions[id] ?? true) !== true);
    if (result.paused && !isDeclined) return { pause: { ...result.paused, code } };
    return { answer: await runner.present(result, user) };
  }

  return {
    description: runner.description,
    spellings: runner.spellings,
    start: (code, call) => step(code, call),
    resume: ({ id, code }, decisions, call) => step(code, call, { id, decisions }),
  };
}

function nameOf(tool: unknown): string {
  const { name, id, type } = Object(tool);
  return String(name ?? id ?? type);
}

function isOurs(tool: unknown): tool is Tool {
  return isObject(tool) && typeof tool.name === "string" && "parameters" in tool && typeof tool.execute === "function";
}
