// Releases the committed HEAD to a registry on loopback, and uses what was published as a new user would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { installOnDemand } from "@toolshape/testing/on-demand";
import { fromRoot } from "@toolshape/testing/paths";
import { type PublishedPackage, publishedPackages } from "@toolshape/testing/published-packages";
import { checkBundling } from "./bundling.ts";
import { doMainJob, readServer, SERVER } from "./main-job.ts";
import { Project } from "./project.ts";
import { installLineOf, runExample } from "./readme-example.ts";
import { startRegistry } from "./registry.ts";
import { installRuntimes } from "./runtimes.ts";
import { checkSandboxRuntimes } from "./sandbox-runtimes.ts";

const LIGHT = ["@toolshape/ts-emitter", "@toolshape/openai-renderer", "@toolshape/mcp"];
const HEAVY = /^(isolated-vm|node-gyp-build|ai|@ai-sdk\/.*|@composio\/.*)$/;

const scratch = mkdtempSync(join(tmpdir(), "toolshape-packages-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
const registry = await startRegistry(scratch);
const runtimes = installRuntimes();
const libraries = publishedPackages().filter(({ name }) => name !== "toolshape");

function step(name: string, work: () => void): void {
  const start = performance.now();
  work();
  console.log(`✓ ${name} (${Math.round((performance.now() - start) / 1000)} s)`);
}

function projectOn(node: string, name: string): Project {
  return new Project(join(scratch, name), { env: registry.env, firstOnPath: dirname(node) });
}

step("changesets version and publish every package", () => {
  const cwd = join(scratch, "checkout");
  execFileSync("git", ["clone", "--quiet", fromRoot(), cwd]);
  const run = (command: string, args: string[], env: NodeJS.ProcessEnv = {}): string =>
    execFileSync(command, args, { cwd, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" }).trim();
  run("npm", ["run", "setup"]);
  run("npm", ["run", "release:version"]);
  // This is a real release, so nothing is sent until it is certain where it goes.
  for (const client of ["npm", "pnpm"]) {
    assert.equal(run(client, ["config", "get", "registry"], registry.env), registry.url);
    assert.doesNotMatch(run(client, ["config", "get", "@toolshape:registry"], registry.env), /:\/\//);
  }
  run("npm", ["run", "release:publish"], registry.env);
});

step("publint and attw accept each tarball", () => {
  const { folder } = installOnDemand("package-linters", { publint: "0.3.25", "@arethetypeswrong/cli": "0.18.5" });
  const project = projectOn(runtimes.node24, "tarballs");
  for (const { name } of publishedPackages()) {
    const tarball = project.run("npm", "pack", name).trim();
    project.run(join(folder, "node_modules/.bin/publint"), "run", "--strict", tarball);
    if (name !== "toolshape") project.run(join(folder, "node_modules/.bin/attw"), tarball, "--profile", "esm-only");
  }
});

for (const library of libraries) {
  step(`${library.name} runs its README example when installed alone`, () => {
    const project = projectOn(runtimes.node24, library.name);
    project.run("npm", "install", ...installLineOf(library));
    runExample(library, project);
    if (LIGHT.includes(library.name))
      assert.deepEqual(
        project.installedPackages().filter((name) => HEAVY.test(name)),
        [],
      );
  });
}

step("toolshape does its main job when installed alone, under Node and under Bun", () => {
  const project = projectOn(runtimes.node24, "cli");
  project.run("npm", "install", "toolshape", SERVER);
  doMainJob(project);
  doMainJob(project, runtimes.bun);
});

step("the gateway and the command line check types in a project that has an older TypeScript", () => {
  const project = projectOn(runtimes.node24, "older-typescript");
  const gateway = libraries.find(({ name }) => name === "@toolshape/gateway") as PublishedPackage;
  project.run("npm", "install", "typescript@5", "toolshape", SERVER, ...installLineOf(gateway));
  runExample(gateway, project);
  doMainJob(project);
});

step("a bundled app works by the manual's recipe, or is told why not", () =>
  checkBundling(projectOn(runtimes.node24, "bundled")),
);

const on20 = projectOn(runtimes.node20, "node-20");
const on22 = projectOn(runtimes.node22, "node-22");
const on26 = projectOn(runtimes.node26, "node-26");

for (const [major, project] of [
  [22, on22],
  [26, on26],
] as const) {
  step(`every README example and the main job work on Node ${major}`, () => {
    assert.match(project.run("node", "--version"), new RegExp(`^v${major}\\.`));
    project.run("npm", "install", "toolshape", SERVER, ...new Set(libraries.flatMap(installLineOf)));
    for (const library of libraries) runExample(library, project);
    doMainJob(project);
  });
}

step("the commands that need no sandbox work on Node 20", () => {
  on20.run("npm", "install", "toolshape", SERVER);
  readServer(on20);
});

step("the sandbox finds a suitable Node, or says what to install", () =>
  checkSandboxRuntimes(runtimes, { on20, on22, on26 }),
);
registry.stop();

step("an install from git does the main job, under the machine's own Node", () => {
  const project = new Project(join(scratch, "from-git"));
  project.run("npm", "install", `git+file://${fromRoot()}`, SERVER);
  doMainJob(project);
});
