// Each library behind one shape, called as its own README shows.
import { installOnDemand } from "@toolshape/testing/on-demand";

export interface BenchTool {
  name: string;
  // biome-ignore lint/suspicious/noExplicitAny: each library passes its own idea of arguments
  execute(args: any): unknown;
}

export interface Contender {
  /** What stands before a tool's name in a script. */
  prefix: string;
  /** Imports the library, and gives a function that runs a script and resolves to its output. */
  prepare(tools: BenchTool[]): Promise<(code: string) => Promise<unknown>>;
}

const TIMEOUT = 60_000;
const PARAMETERS = { type: "object", properties: { n: { type: "number" } }, required: ["n"] };

export const peers = installOnDemand("sandbox-peers", {
  "@tanstack/ai": "0.39.0",
  "@tanstack/ai-code-mode": "0.3.4",
  "@tanstack/ai-isolate-node": "0.1.43",
  "@utcp/code-mode": "1.2.12",
  "@utcp/direct-call": "1.0.12",
  "@utcp/sdk": "1.1.2",
  "isolated-vm": "6.2.0",
  run: "2.1.5",
  zod: "^4",
});

const toolshapeOn = (engine: "isolated-vm" | "quickjs"): Contender => ({
  prefix: "",
  async prepare(tools) {
    const { createSandbox } = await import("@toolshape/sandbox");
    const described = tools.map((tool) => ({ ...tool, description: tool.name, parameters: PARAMETERS }));
    const sandbox = createSandbox(described, { engine, timeout: TIMEOUT });
    return async (code) => (await sandbox.run(code)).output;
  },
});

export const contenders = {
  toolshape: toolshapeOn("isolated-vm"),
  "toolshape on QuickJS": toolshapeOn("quickjs"),
  "@utcp/code-mode": {
    prefix: "bench.",
    async prepare(tools) {
      const { CodeModeUtcpClient } = await peers.load("@utcp/code-mode");
      const { addFunctionToUtcpDirectCall } = await peers.load("@utcp/direct-call");
      const template = (name: string): object => ({ call_template_type: "direct-call", callable_name: name });
      for (const { name, execute } of tools) addFunctionToUtcpDirectCall(name, async (n: number) => execute({ n }));
      addFunctionToUtcpDirectCall("manual", async () => ({
        utcp_version: "1.0.0",
        manual_version: "1.0.0",
        tools: tools.map(({ name }) => ({
          name,
          description: name,
          inputs: PARAMETERS,
          outputs: {},
          tags: [],
          tool_call_template: template(name),
        })),
      }));
      const client = await CodeModeUtcpClient.create();
      await client.registerManual({ name: "bench", ...template("manual") });
      return async (code) => (await client.callToolChain(code, TIMEOUT)).result;
    },
  },
  "@tanstack/ai-code-mode": {
    prefix: "external_",
    async prepare(tools) {
      const { toolDefinition } = await peers.load("@tanstack/ai");
      const { createCodeModeTool } = await peers.load("@tanstack/ai-code-mode");
      const { createNodeIsolateDriver } = await peers.load("@tanstack/ai-isolate-node");
      const tool = createCodeModeTool({
        driver: createNodeIsolateDriver(),
        timeout: TIMEOUT,
        tools: tools.map(({ name, execute }) =>
          toolDefinition({ name, description: name, inputSchema: PARAMETERS }).server(execute),
        ),
      });
      return async (typescriptCode) => (await tool.execute({ typescriptCode })).result;
    },
  },
  run: {
    prefix: "bench.",
    async prepare(tools) {
      const { createRunner } = await peers.load("run");
      const limits = {
        timeoutMs: TIMEOUT,
        maxBridgeRequests: 10_000,
        maxInFlightBridgeRequests: 10_000,
        maxHostFunctionOutputBytes: 64 * 2 ** 20,
      };
      const runner = createRunner({ limits });
      const hostFunctions = { bench: Object.fromEntries(tools.map(({ name, execute }) => [name, execute])) };
      return async (source) => (await runner.run({ source, hostFunctions })).value;
    },
  },
} satisfies Record<string, Contender>;

export type ContenderName = keyof typeof contenders;

/** Runs something with the console muted, since @utcp/code-mode logs every call. */
export async function quietly<Value>(work: () => Promise<Value>): Promise<Value> {
  const { log } = console;
  console.log = () => {};
  try {
    return await work();
  } finally {
    console.log = log;
  }
}
