// Usage: npm run record -- [CASE…] [--all]. Without either, records the cases that lack a recording.
import { existsSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { FIXTURE_SERVER, type Fixture, loadFixtures } from "../support/fixtures.ts";
import { recordCodex } from "./codex.ts";
import { recordHarmony } from "./harmony.ts";

const { values, positionals: names } = parseArgs({ allowPositionals: true, options: { all: { type: "boolean" } } });
const fixtures = loadFixtures();
const unknown = names.find((name) => !fixtures.some((fixture) => fixture.name === name));
if (unknown) throw new Error(`There is no fixtures/${unknown}/tools.json.`);

function isWanted({ name, path }: Fixture): boolean {
  if (values.all) return true;
  return names.length > 0 ? names.includes(name) : !existsSync(path("codex.md")) || !existsSync(path("harmony.txt"));
}

for (const { name, tools, path } of fixtures.filter(isWanted)) {
  const entries = recordCodex(tools, FIXTURE_SERVER);
  writeFileSync(path("codex.md"), entries.map(({ description }) => `${description}\n`).join("\n"));
  writeFileSync(path("harmony.txt"), recordHarmony([tools]).join(""));
  console.log(`Recorded fixtures/${name}`);
}
