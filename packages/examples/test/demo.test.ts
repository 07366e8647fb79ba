import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeSalesFiles } from "../src/demo/sales-files.ts";
import { totalSales } from "../src/demo/total-sales.ts";

test("the demo totals the files, and stores the totals in the memory server", async () => {
  const folder = mkdtempSync(join(tmpdir(), "toolshape-demo-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await writeSalesFiles(folder);
  const text = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  const totalOf = (region) =>
    [...text.join("").matchAll(new RegExp(`,${region},\\w+,(\\d+)`, "g"))].reduce(
      (sum, [, amount]) => sum + +amount,
      0,
    );
  const totals = Object.fromEntries(["north", "south", "east", "west"].map((region) => [region, totalOf(region)]));

  const { output, callCount, tokens, someDeclarations } = await totalSales(folder);

  expect(output).toEqual({ files: 36, totals });
  expect(callCount).toBe(38);
  const stored = readFileSync(join(folder, "memory.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(Object.fromEntries(stored.map(({ name, observations }) => [name, observations]))).toEqual(
    Object.fromEntries(Object.entries(totals).map(([region, total]) => [region, [`sold ${total}`]])),
  );
  expect(someDeclarations).toContain("function create_entities(");
  expect(tokens.direct.results).toBeGreaterThan(100 * tokens.codeMode.results);
});
