import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { styleText } from "node:util";
import { writeSalesFiles } from "./sales-files.ts";
import { type Reading, SCRIPT, totalSales } from "./total-sales.ts";

function show(heading: string, text: string): void {
  console.log(`\n${styleText("bold", heading)}\n\n${text.trimEnd()}`);
}

function tableRow(label: string, cells: (string | number)[]): string {
  return label.padEnd(14) + cells.map((cell) => cell.toLocaleString("en-US").padStart(13)).join("");
}

const withTotal = ({ definitions, results }: Reading): number[] => [definitions, results, definitions + results];

const folder = await mkdtemp(join(tmpdir(), "toolshape-demo-"));
try {
  await writeSalesFiles(folder);
  const { someDeclarations, output, callCount, tokens } = await totalSales(folder);
  show("1. Two of the declarations, from the real filesystem and memory servers", someDeclarations);
  show("2. A script written against them", SCRIPT);
  show(`3. Its result, after ${callCount} tool calls from the sandbox`, JSON.stringify(output, null, 2));
  const table = [
    tableRow("", ["definitions", "results", "total"]),
    tableRow("direct calls", withTotal(tokens.direct)),
    tableRow("this script", withTotal(tokens.codeMode)),
  ];
  show("4. Tokens that a model reads (o200k)", table.join("\n"));
} finally {
  await rm(folder, { recursive: true });
}
