import { createInterface } from "node:readline";
import { interruption } from "../interruption.ts";
import { hideProgress } from "./progress.ts";
import { printable } from "./text.ts";

/** Shows a text, and gives the line that is typed. It gives nothing once the input has ended. */
export type Prompt = (text: string) => Promise<string | undefined>;

let previous: Promise<unknown> = Promise.resolve();

/** Without a terminal there is nobody to ask. */
export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

/** Has the terminal to itself, after the dialogues before it. */
export function inDialogue<Result>(
  talk: (prompt: Prompt) => Promise<Result>,
  signal = interruption(),
): Promise<Result> {
  const result = previous.then(async () => {
    signal.throwIfAborted();
    // Not as a terminal, which would keep Ctrl-C from the process.
    const reader = createInterface({ input: process.stdin, terminal: false, signal });
    const lines = reader[Symbol.asyncIterator]();
    const showProgress = hideProgress();
    try {
      return await talk(async (text) => {
        process.stderr.write(printable(text));
        return process.stdin.readableEnded ? undefined : (await lines.next()).value;
      });
    } finally {
      reader.close();
      showProgress();
    }
  });
  previous = result.catch(() => {});
  return result;
}

export async function confirm(prompt: Prompt, question: string): Promise<boolean> {
  return /^y(es)?$/i.test((await prompt(`${question} [y/N] `))?.trim() ?? "");
}
