import type { Diagnostic } from "@toolshape/schema-ast";
import { qualifiedName, type ToolName } from "../tool-calls.ts";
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

/** Prints diagnostics about these tools by name, since a place in a merged or filtered list is in no file of the user's. */
export function diagnosticPrinter(tools: ToolName[]): (diagnostic: Diagnostic) => void {
  return (diagnostic) => {
    const path = diagnostic.path.replace(/^tools\[(\d+)\]\./, (place, index) => {
      const tool = tools[index];
      return typeof tool?.name === "string" && tool.name ? `${qualifiedName(tool)}, ` : place;
    });
    printDiagnostic({ ...diagnostic, path });
  };
}
