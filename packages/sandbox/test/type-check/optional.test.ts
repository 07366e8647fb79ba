import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fromRoot } from "@toolshape/testing/paths";
import { describe, expect, it, onTestFinished } from "vitest";
import manifest from "../../package.json" with { type: "json" };

const OLD = "old";
const PROGRAM = `import { createCodeExecutionTool } from "@toolshape/sandbox";
  try {
    const typeCheck = { run: false, check: true, own: { resolveFrom: import.meta.url } }[process.argv[2]];
    const tool = createCodeExecutionTool([], { typeCheck });
    console.log((await tool.execute({ code: "nope()" })).error);
  } catch (error) {
    console.log(error.message);
  }`;

/** Runs a program in a project that has the built package without `ai`, and compilers only where they are given. */
function runIn(compilers, { program = "main.mjs", entry = "node_modules/.bin/start", mode = "check" } = {}) {
  const project = mkdtempSync(join(tmpdir(), "toolshape-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const place = (path) => {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    return join(project, path);
  };
  const link = (name, path) => symlinkSync(realpathSync(fromRoot("packages/sandbox/node_modules", name)), place(path));

  for (const file of ["dist", "package.json"]) {
    cpSync(fromRoot("packages/sandbox", file), place(`node_modules/@toolshape/sandbox/${file}`), { recursive: true });
  }
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies })) {
    link(name, `node_modules/${name}`);
  }
  for (const [path, version] of Object.entries(compilers)) {
    if (version === OLD) writeFileSync(place(`${path}/package.json`), '{ "name": "typescript", "version": "5.9.3" }');
    else link("typescript", path);
  }
  writeFileSync(place(program), PROGRAM);
  // As npm links a package's command.
  symlinkSync(place(program), place("node_modules/.bin/start"));
  writeFileSync(place("importer.mjs"), `import "./${program}";`);
  return spawnSync(process.execPath, [place(entry), mode], { env: {}, encoding: "utf8" }).stdout;
}

describe("the compiler", () => {
  it("is not needed without typeCheck, and nor is ai", () => {
    expect(runIn({}, { mode: "run" })).toMatch(/^runtime_error/);
  });

  it("is asked for by name when it is absent", () => {
    expect(runIn({})).toContain("npm install typescript@7");
  });

  it("is asked for under an alias beside an older one", () => {
    expect(runIn({ "node_modules/typescript": OLD })).toMatch(
      /found 5\.9\.3.*npm install --no-bin-links typescript-7@npm:typescript@7/,
    );
  });

  it("is found under that alias", () => {
    expect(runIn({ "node_modules/typescript": OLD, "node_modules/typescript-7": 7 })).toMatch(/^type_error/);
  });

  it("is found among the dependencies of the running program, as in a workspace", () => {
    const compilers = { "node_modules/typescript": OLD, "apps/agent/node_modules/typescript": 7 };
    expect(runIn(compilers, { program: "apps/agent/main.mjs" })).toMatch(/^type_error/);
  });

  it("is found among the dependencies of the package that asks", () => {
    const compilers = { "node_modules/typescript": OLD, "node_modules/cli/node_modules/typescript": 7 };
    const options = { program: "node_modules/cli/index.mjs", entry: "importer.mjs", mode: "own" };
    expect(runIn(compilers, options)).toMatch(/^type_error/);
  });
});
