// One line on a terminal says what a slow command is doing. A thread of its own draws it, since the work may never wait.

import { Worker } from "node:worker_threads";
import { count } from "@toolshape/schema-ast/internal";
import { ProgressLine } from "./progress-line.ts";
import { printable } from "./text.ts";

export const showsProgress: boolean = Boolean(process.stderr.isTTY) && process.env.TERM !== "dumb";

/** For the seconds, and for the terminal's `^C`, which must not wrap: the line could then no longer be erased. */
const MARGIN = 12;

let line: ProgressLine | undefined;

/** It holds until the next step, or until a result is printed. */
export function showStep(doing: string): void {
  if (!showsProgress) return;
  if (!line) {
    line = new ProgressLine();
    // A line that cannot be drawn is no reason for a command to fail.
    new Worker(new URL("./progress-thread.js", import.meta.url), { workerData: line.memory })
      .on("error", () => {})
      .unref();
    process.once("exit", endProgress);
  }
  const width = (process.stderr.columns || 80) - MARGIN;
  line.set(printable(doing).replace(/\s+/g, " ").slice(0, Math.max(width, 1)));
}

/** A step that goes through tools. Tell the function how many are done. */
export function countingStep(doing: string, tools: number): (done: number, detail?: string) => void {
  const total = count(tools, "tool");
  showStep(`${doing} ${total}`);
  return (done, detail = "") => {
    if (showsProgress) showStep(`${doing}: ${done.toLocaleString("en-US")} of ${total} ${detail}`.trimEnd());
  };
}

/** For a command that now waits for people, or is over. */
export function endProgress(): void {
  line?.set("");
}

/** Keeps the line off the terminal until the function that it gives is called. */
export function hideProgress(): () => void {
  return line?.hide() ?? (() => {});
}
