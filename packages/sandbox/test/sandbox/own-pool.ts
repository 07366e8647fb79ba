// The source is loaded anew for each file, and so has a pool of workers that the file may size, count and kill.
import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { afterAll } from "vitest";
import { createSandbox } from "../../src/index.ts";
import { runnersOf } from "./support.ts";

export { createSandbox };
export const { run, outputOf, errorOf } = runnersOf(createSandbox);

const children: ChildProcess[] = [];
const noteChild = (message) => children.push(message.process);
subscribe("child_process", noteChild);

export function liveWorkers(): ChildProcess[] {
  return children.filter(
    ({ spawnargs, exitCode, signalCode, killed }) =>
      spawnargs.some((arg) => /[\\/]worker\.js$/.test(arg)) && exitCode === null && signalCode === null && !killed,
  );
}

afterAll(() => {
  unsubscribe("child_process", noteChild);
  // To kill bubblewrap while it starts would leave its child behind.
  for (const worker of liveWorkers()) worker.stdin.end();
});
