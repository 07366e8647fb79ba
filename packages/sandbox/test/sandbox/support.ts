// The tests use the built package, so that all files of a process share its workers.
import { createSandbox, type SandboxOptions, type Tool } from "@toolshape/sandbox";

/** `npm run test:quickjs` runs all these tests again, on the slower engine. */
export const isQuickJs = process.env.TOOLSHAPE_ENGINE === "quickjs";

export function tool(name: string, execute: Tool["execute"], rest: Partial<Tool> = {}): Tool {
  return { name, description: `Does ${name}.`, parameters: { type: "object" }, execute, ...rest };
}

export const echo = tool("echo", (args) => args);

export const broken = tool("broken", () => {
  throw new Error("out of stock");
});

/** A tool whose calls end only when they are aborted. */
export function hanging(onCall: (signal: AbortSignal) => void = () => {}): Tool {
  return tool("hang", (_, { signal }) => {
    onCall(signal);
    return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  });
}

export function runnersOf(create: typeof createSandbox) {
  const run = (code: string, tools: Tool[] = [echo, broken], options: SandboxOptions = {}) =>
    create(tools, options).run(code);

  /** A script's output. A failure is thrown, so that a test shows its message. */
  async function outputOf(...args: Parameters<typeof run>) {
    const { output, error } = await run(...args);
    if (error) throw new Error(JSON.stringify(error));
    return output;
  }

  return { run, outputOf, errorOf: async (...args: Parameters<typeof run>) => (await run(...args)).error };
}

export const { run, outputOf, errorOf } = runnersOf(createSandbox);

export const as = (sub: string) => ({ auth: { token: sub, clientId: "app", scopes: [], extra: { sub } } });
