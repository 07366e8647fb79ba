// What commands write. Servers and files wrote much of it, so it passes through `printable`.
import { stringifyJson } from "@toolshape/schema-ast";
import { endProgress, hideProgress } from "./progress.ts";
import { printable, printableJson } from "./text.ts";

/** For a text that is printable already. */
export function write(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  if (stream === process.stdout) endProgress();
  const showAgain = hideProgress();
  stream.write(text);
  showAgain();
}

export function printResult(text: string): void {
  write(printable(text));
}

export function printJson(value: unknown, stream?: NodeJS.WriteStream): void {
  write(`${printableJson(stringifyJson(value, 2))}\n`, stream);
}
