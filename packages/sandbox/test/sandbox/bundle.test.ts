import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromRoot } from "@toolshape/testing/paths";
import { build } from "tsup";
import { expect, onTestFinished, test } from "vitest";

const APP = `import { createSandbox } from ${JSON.stringify(fromRoot("packages/sandbox/dist/index.js"))};
  createSandbox([], { typeCheck: true }).run("6 * 7").then(({ output, error }) => console.log(error?.message ?? output));`;

test.each([
  ["esm", ".mjs"],
  ["cjs", ".cjs"],
])("a bundle in %s runs scripts from a dist folder that holds the workers", async (format, extension) => {
  const project = mkdtempSync(join(tmpdir(), "toolshape-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const outDir = join(project, "dist");
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "app.js"), APP);
  symlinkSync(fromRoot("packages/sandbox/node_modules"), join(project, "node_modules"));
  await build({
    config: false,
    silent: true,
    entry: { app: join(project, "app.js") },
    outDir,
    outExtension: () => ({ js: extension }),
    format,
    target: "node22",
    noExternal: [/./],
    // Gives CommonJS an `import.meta.url`.
    shims: true,
  });
  for (const worker of ["worker.js", "type-check-worker.js"]) {
    cpSync(fromRoot("packages/sandbox/dist", worker), join(outDir, worker));
  }
  expect(execFileSync(process.execPath, [join(outDir, `app${extension}`)], { encoding: "utf8" })).toBe("42\n");
});
