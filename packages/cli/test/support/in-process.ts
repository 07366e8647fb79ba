import { Readable } from "node:stream";
import { vi } from "vitest";
import { runProgram } from "../../src/program.ts";
import { folder } from "./cli.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
let previous = Promise.resolve();

/**
 * As `toolshape`, but in this process, which saves most of a command's time. Commands take turns. A test of variables,
 * signals, secrets or the bundle needs a process of its own.
 */
export function inProcess(args, { stdin = "" } = {}) {
  previous = previous.then(() => run(args, stdin));
  return previous;
}

async function run(args, stdin) {
  const output = { stdout: "", stderr: "" };
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(stdin)])),
    ...Object.keys(output).map((name) =>
      vi.spyOn(process[name], "write").mockImplementation((text) => {
        output[name] += text;
        return true;
      }),
    ),
  ];
  const [cwd, listeners] = [process.cwd(), SIGNALS.flatMap((signal) => process.listeners(signal))];
  process.chdir(folder);
  const code = await runProgram(args);
  process.chdir(cwd);
  for (const spy of spies) spy.mockRestore();
  for (const signal of SIGNALS)
    for (const added of process.listeners(signal).filter((each) => !listeners.includes(each)))
      process.off(signal, added);
  return { code, ...output };
}
