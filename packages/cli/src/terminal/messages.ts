import type { Diagnostic } from "@toolshape/schema-ast";
import { paintFor, printable } from "./text.ts";

const paint = paintFor(process.stderr);

export function printNote(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function printWarning(message: string): void {
  process.stderr.write(`${paint("yellow", "warning:")} ${printable(message)}\n`);
}

export function printError(message: string): void {
  process.stderr.write(`${paint("red", "error:")} ${printable(message)}\n`);
}

export function describeDiagnostic({ path, message, hint }: Diagnostic): string {
  // A message about a whole server names it already.
  const place = path === "" || /^mcpServers\.[^[]*$/.test(path) ? "" : `${path}:`;
  return [place, message, hint].filter(Boolean).join(" ");
}

/** Something that was passed over while the command goes on. */
export function printDiagnostic(diagnostic: Diagnostic): void {
  printWarning(describeDiagnostic(diagnostic));
}
