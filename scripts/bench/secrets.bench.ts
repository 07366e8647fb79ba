import { maskSecrets, rememberSecrets } from "@toolshape/schema-ast/internal";
import { markdownTable } from "@toolshape/testing/markdown-table";
import { interleave, publish } from "./harness.ts";

const row = (id: number): object => ({ id, sha: crypto.randomUUID(), title: `Fix the thing ${id}`, labels: ["bug"] });
const rows = Array.from({ length: 50_000 }, (_, id) => row(id));
const values = {
  "5 MB of rows": [rows],
  "5 MB of text": [JSON.stringify(rows)],
  "1,000 small results": rows.slice(0, 1000),
};

const table: string[][] = [];
let known = 0;
for (const count of [10, 2000]) {
  for (; known < count; known++) rememberSecrets({ token: btoa(crypto.randomUUID()) });
  for (const [name, each] of Object.entries(values)) {
    const { mask, write } = await interleave({
      mask: () => each.map((value) => maskSecrets(value)),
      write: () => each.map((value) => JSON.stringify(value)),
    });
    table.push([name, count.toLocaleString("en"), `${mask.toFixed(1)} ms`, `${(mask / write).toFixed(1)}×`]);
  }
}

publish("secrets", markdownTable(["Masking", "Known secrets", "Time", "Time, to `JSON.stringify`"], table));
