// Releases the committed HEAD to a registry on loopback, and uses what was published as a new user would.
// Usage: check.ts [PATTERN], which picks steps by their names.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { installOnDemand } from "@toolshape/testing/on-demand";
import { fromRoot } from "@toolshape/testing/paths";
import { type PublishedPackage, publishedPackages } from "@toolshape/testing/published-packages";
import { checkBundling } from "./bundling.ts";
import { checkEngine } from "./engines.ts";
import { doMainJob, readServer } from "./main-job.ts";
import { checkNext } from "./next.ts";
import { Project } from "./project.ts";
import { installLineOf, runExample } from "./readme-example.ts";
import { startRegistry } from "./registry.ts";
import { installRuntimes, installYarns } from "./runtimes.ts";

const LIGHT = ["@toolshape/ts-emitter", "@toolshape/openai-renderer", "@toolshape/mcp"];
const HEAVY = /^(isolated-vm|node-gyp-build|ai|@ai-sdk\/.*|@composio\/.*)$/;
const MAX_INSTALLED_MB = 110;
/** Installs mostly wait for the registry. */
const AT_ONCE = availableParallelism() + 2;

const scratch = mkdtempSync(join(tmpdir(), "toolshape-packages-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
const registry = await startRegistry(scratch);
const { node20, node22, node24, node26, bun } = installRuntimes();
const yarns = installYarns();
const linters = installOnDemand("package-linters", { publint: "0.3.25", "@arethetypeswrong/cli": "0.18.5" });
const libraries = publishedPackages().filter(({ name }) => name !== "toolshape");

/** The longest come first. */
const steps = new Map<string, () => Promise<void>>();

function step(name: string, node: string, work: (project: Project) => Promise<void>): void {
  const folder = join(scratch, `project-${steps.size}`);
  steps.set(name, () => work(new Project(folder, { env: registry.env, firstOnPath: dirname(node) })));
}

steps.set("git: an install does the main job, under the machine's own Node", async () => {
  const project = new Project(join(scratch, "from-git"));
  await project.run("npm", "install", `git+file://${fromRoot()}`);
  await doMainJob(project);
});

step("Next: the manual's routes work as standalone output", node24, checkNext);

step("publint and attw accept each tarball", node24, async (project) => {
  const bin = join(linters.folder, "node_modules/.bin");
  for (const { name } of publishedPackages()) {
    const tarball = (await project.run("npm", "pack", name)).trim();
    await project.run(join(bin, "publint"), "run", "--strict", tarball);
    if (name !== "toolshape") await project.run(join(bin, "attw"), tarball, "--profile", "esm-only");
  }
});

for (const [major, node] of Object.entries({ 22: node22, 26: node26 })) {
  step(`npm, Node ${major}: every README example and the main job work`, node, async (project) => {
    assert.match(await project.run("node", "--version"), new RegExp(`^v${major}\\.`));
    await project.run("npm", "install", "toolshape", ...new Set(libraries.flatMap(installLineOf)));
    for (const library of libraries) await runExample(library, project);
    await doMainJob(project);
    await checkEngine(project, node, "isolated-vm");
    await checkEngine(project, node24, "isolated-vm");
    // Each of the two has installed an isolated-vm that has no build for the other.
    await checkEngine(project, node === node22 ? node26 : node22, "quickjs");
    await checkEngine(project, bun, "isolated-vm", { TOOLSHAPE_NODE: node });
  });
}

step("npm, Node 20: every command works", node20, async (project) => {
  await project.run("npm", "install", "toolshape", "@toolshape/sandbox");
  await readServer(project);
  await doMainJob(project);
  await checkEngine(project, node20, "quickjs");
});

step(`npm, Node 24: toolshape alone takes under ${MAX_INSTALLED_MB} MB, and works`, node24, async (project) => {
  await project.run("npm", "install", "toolshape");
  const megabytes = Number.parseInt(await project.run("du", "-sm", "node_modules"), 10);
  console.log(`  toolshape installs ${megabytes} MB in ${project.installedPackages().length} packages.`);
  assert(megabytes < MAX_INSTALLED_MB);
  await readServer(project);
  await doMainJob(project);
});

for (const [major, node] of Object.entries({ 20: node20, 22: node22, 24: node24 })) {
  step(`pnpm, Node ${major}: the README's line installs, and the main job works`, node, async (project) => {
    const [, line] = /`pnpm (add [^`]+)`/.exec(readFileSync(fromRoot("README.md"), "utf8")) ?? [];
    const pnpm = fromRoot("node_modules/.bin/pnpm");
    await project.run("sh", "-c", `"$0" ${line?.replace(" --global", "")} @toolshape/sandbox`, pnpm);
    await doMainJob(project);
    if (node === node24) await checkEngine(project, node, "isolated-vm");
  });
}

for (const [major, yarn] of Object.entries(yarns)) {
  step(`Yarn ${major}: the main job works`, node24, async (project) => {
    // The classic Yarn would look for its own updates, and has a registry of its own.
    if (major === "1") project.write(".yarnrc", `disable-self-update-check true\nregistry "${registry.url}"\n`);
    await project.run("node", yarn, "add", "toolshape");
    // The classic one would swallow the `--` before the server's command.
    await doMainJob(project, major === "1" ? undefined : ["node", yarn, "run", "toolshape"]);
  });
}

step("Bun: every command works", node24, async (project) => {
  await project.run(bun, "add", "toolshape", "@toolshape/sandbox");
  await readServer(project, [bun, "node_modules/.bin/toolshape"]);
  await doMainJob(project, [bun, "node_modules/.bin/toolshape"]);
  await checkEngine(project, bun, "quickjs");
});

step("the gateway and the command line check types beside an older TypeScript", node24, async (project) => {
  const gateway = libraries.find(({ name }) => name === "@toolshape/gateway") as PublishedPackage;
  await project.run("npm", "install", "typescript@5", "toolshape", ...installLineOf(gateway));
  await runExample(gateway, project);
  await doMainJob(project);
});

step("a bundled app works by the manual's recipe, or is told why not", node24, checkBundling);

for (const library of libraries) {
  step(`${library.name} runs its README example when installed alone`, node24, async (project) => {
    await project.run("npm", "install", ...installLineOf(library));
    await runExample(library, project);
    const heavy = project.installedPackages().filter((name) => HEAVY.test(name));
    if (LIGHT.includes(library.name)) assert.deepEqual(heavy, []);
  });
}

async function release(): Promise<void> {
  const parent = new Project(join(scratch, "release"));
  await parent.run("git", "clone", "--quiet", fromRoot(), "checkout");
  const run = async (command: string, env = {}): Promise<string> =>
    (await parent.runIn({ ...process.env, ...env }, "sh", "-c", `cd checkout && ${command}`)).trim();
  await run("npm run setup && npm run release:version");
  // This is a real release, so nothing is sent until it is certain where it goes.
  for (const client of ["npm", "pnpm"]) {
    assert.equal(await run(`${client} config get registry`, registry.env), registry.url);
    assert.doesNotMatch(await run(`${client} config get @toolshape:registry`, registry.env), /:\/\//);
  }
  await run("npm run release:publish", registry.env);
}

async function report(name: string, work: () => Promise<void>): Promise<void> {
  const start = performance.now();
  try {
    await work();
    console.log(`✓ ${name} (${Math.round((performance.now() - start) / 1000)} s)`);
  } catch (error) {
    console.error(`✗ ${name}\n`, error);
    process.exitCode = 1;
  }
}

await report("changesets version and publish every package", release);
const chosen = [...steps]
  .filter(([name]) => !process.exitCode && new RegExp(process.argv[2] ?? "").test(name))
  .values();
await Promise.all(
  Array.from({ length: AT_ONCE }, async () => {
    for (const [name, work] of chosen) await report(name, work);
  }),
);
registry.stop();
