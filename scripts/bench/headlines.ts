// The README's figures. They are read from the tables of wiki/reference/benchmarks.md, so the two cannot disagree.
import { readFileSync } from "node:fs";
import { fromRoot } from "@toolshape/testing/paths";

export function headlines(): string {
  const page = readFileSync(fromRoot("wiki/reference/benchmarks.md"), "utf8");
  const cell = cellsOf(page);
  const [, machine] = /generated: sandbox -->.*?^Node [\d.]+, (.*?)\.$/ms.exec(page) ?? [];
  const sandbox = (workload: string): string => cell(workload, "Against the fastest peer");
  return `- **The sandbox** runs a short script ${sandbox("`return 1` after a pause")} as fast as the fastest peer, and 1,000 concurrent calls ${sandbox("1,000 calls at once")} as fast.
  It runs in a child process, so that a script cannot crash your program, and that has a price: 1,000 calls in turn run
  at ${sandbox("1,000 calls in turn")} that peer's speed, a 5 MB result at ${sandbox("A 5 MB result")}, and a program's first run at ${sandbox("Cold start")}.
  These ratios vary with the CPU, here ${machine}.
- **Declarations** take ${cell("toolshape", "Tokens, total")} of the schemas' tokens, with every description and constraint kept.
- **Search** declares a right tool, whole or in outline, for ${cell("The project's own", "Declared")} of our model-labelled requests (${cell("The project's own", "Held-out half")} of the held-out half), in ${cell("The project's own", "Tokens")} tokens on average.
- **Checking** a list is ${cell("`validateToolsList`", "Faster than Ajv")} as fast as only compiling its schemas with Ajv.`;
}

/** Finds a cell by the start of its row's first cell and by its column's heading. */
function cellsOf(page: string): (row: string, column: string) => string {
  const tables = (page.match(/(^\|.*\n)+/gm) ?? []).map((table) =>
    table
      .trim()
      .split("\n")
      .map((line) => line.slice(2, -2).split(" | ")),
  );
  return (row, column) => {
    const [header = [], ...rows] = tables.find(([headings]) => headings?.includes(column)) ?? [];
    const found = rows.find(([label]) => label?.startsWith(row))?.[header.indexOf(column)];
    if (!found) throw new Error(`wiki/reference/benchmarks.md has no row "${row}" under "${column}".`);
    return found;
  };
}
