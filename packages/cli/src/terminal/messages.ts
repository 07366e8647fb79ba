import { type ContentBlock, type Diagnostic, stringifyJson, type ToolName } from "@toolshape/schema-ast";
import { count, maskSecrets, qualifiedName } from "@toolshape/schema-ast/internal";
import { write } from "./output.ts";
import { paintFor, printable } from "./text.ts";

const paint = paintFor(process.stderr);

function printLine(label: string, message: string): void {
  write(`${label}${printable(maskSecrets(message))}\n`, process.stderr);
}

export function printNote(message: string): void {
  printLine("", message);
}

export function printWarning(message: string): void {
  printLine(`${paint("yellow", "warning:")} `, message);
}

export function printError(message: string): void {
  printLine(`${paint("red", "error:")} `, message);
}

export function describeDiagnostic({ path, server, message, hint }: Diagnostic): string {
  // A message about a whole server names it already.
  const place = path === "" || server !== undefined ? "" : `${path}:`;
  return [place, message, hint].filter(Boolean).join(" ");
}

/** Something that was passed over while the command goes on. */
export function printDiagnostic(diagnostic: Diagnostic): void {
  printWarning(describeDiagnostic(diagnostic));
}

/** Prints diagnostics about these tools by name, since a place in a merged or filtered list is in no file of the user's. */
export function diagnosticPrinter(tools: ToolName[]): (diagnostic: Diagnostic) => void {
  return (diagnostic) => {
    const { toolIndex = -1, place } = diagnostic;
    const tool = tools[toolIndex];
    const isNamed = typeof tool?.name === "string" && tool.name !== "";
    printDiagnostic(
      isNamed ? { ...diagnostic, path: [qualifiedName(tool), place].filter(Boolean).join(", ") } : diagnostic,
    );
  };
}

/** Something that a tool said beside its result. Of media, only the kind and the size are of use on a terminal. */
export function printBlock(tool: string, block: ContentBlock): void {
  const withoutBytes = (key: string, value: unknown): unknown =>
    (key === "data" || key === "blob") && typeof value === "string"
      ? `(${count(Buffer.byteLength(value, "base64"), "byte")})`
      : value;
  printNote(`note: ${tool}: ${block.type === "text" ? block.text : stringifyJson(block, undefined, withoutBytes)}`);
}
