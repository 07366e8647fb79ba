// Usage: npm run record -- [CASE…] [--all]. Without either, records the cases that lack a recording.
import { existsSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { FIXTURE_SERVER, type Fixture, selectFixtures } from "@toolshape/testing/fixtures";
import { recordCodex } from "./codex.ts";
import { recordHarmony } from "./harmony.ts";

const { values, positionals: names } = parseArgs({ allowPositionals: true, options: { all: { type: "boolean" } } });
const isUnrecorded = ({ path }: Fixture): boolean => !existsSync(path("codex.md")) || !existsSync(path("harmony.txt"));
const fixtures = selectFixtures(names).filter((fixture) => values.all || names.length > 0 || isUnrecorded(fixture));

for (const { name, tools, path } of fixtures) {
  const entries = recordCodex(tools, FIXTURE_SERVER);
  writeFileSync(path("codex.md"), entries.map(({ description }) => `${description}\n`).join("\n"));
  writeFileSync(path("harmony.txt"), recordHarmony([tools]).join(""));
  console.log(`Recorded fixtures/${name}`);
}
