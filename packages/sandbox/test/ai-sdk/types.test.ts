import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fromRoot } from "@toolshape/testing/paths";
import { expect, it } from "vitest";

it("the tool's type fits ai 7 and ai 6, and takes their tool sets", () => {
  const flags = ["--ignoreConfig", "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"];
  const command = [fromRoot("node_modules/typescript/bin/tsc"), ...flags, join(import.meta.dirname, "usage.ts")];
  expect(spawnSync(process.execPath, command, { encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
});
