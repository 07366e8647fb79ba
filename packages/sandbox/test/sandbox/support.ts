import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { createSandbox, type SandboxOptions, type Tool } from "../../src/index.ts";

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

export function run(code: string, tools: Tool[] = [echo, broken], options: SandboxOptions = {}) {
  return createSandbox(tools, options).run(code);
}

/** A script's output. A failure is thrown, so that a test shows its message. */
export async function outputOf(...args: Parameters<typeof run>) {
  const { output, error } = await run(...args);
  if (error) throw new Error(JSON.stringify(error));
  return output;
}

export async function errorOf(...args: Parameters<typeof run>) {
  return (await run(...args)).error;
}

const children: ChildProcess[] = [];
subscribe("child_process", (message) => children.push((message as { process: ChildProcess }).process));

/** The workers that this test file's pool has started, and that still live. */
export function liveWorkers(): ChildProcess[] {
  return children.filter(
    ({ spawnargs, exitCode, signalCode, killed }) =>
      spawnargs.some((arg) => /[\\/]worker\.js$/.test(arg)) && exitCode === null && signalCode === null && !killed,
  );
}
