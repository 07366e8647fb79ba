import { cpSync } from "node:fs";
import { basename, resolve } from "node:path";
import { defineConfig, type Options } from "tsup";
import { appendLicences } from "../../scripts/build/licences.ts";
import { UNBUNDLED } from "../../scripts/build/unbundled.cjs";

/** Some of the bundled libraries are CommonJS, and require Node's modules. */
const WITH_REQUIRE = `import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);`;

const finishBundle: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "finish-bundle",
  setup: (build) =>
    build.onEnd(({ metafile, outputFiles = [] }) => {
      const main = outputFiles.find(({ path }) => basename(path) === "main.js");
      if (!main || !metafile) return;
      appendLicences(main, Object.keys(metafile.inputs));
      for (const { entryPoint = "" } of Object.values(metafile.outputs)) {
        if (metafile.inputs[entryPoint]?.format !== "cjs") continue;
        throw new Error(`import() of ${entryPoint} would lose its named exports. Import it in a module of ours.`);
      }
    }),
};

/** The command has no API, so it is one bundle. Installed as packages, its libraries would take three times the space. */
const program: Options = {
  entry: { main: "src/main.ts", "progress-thread": "src/terminal/progress-thread.ts" },
  format: "esm",
  platform: "node",
  target: "node20",
  removeNodeProtocol: false,
  // Splitting gives each command its own file, so that it loads only what it uses.
  splitting: true,
  silent: true,
  clean: ["!browser/**"],
  noExternal: [new RegExp(`^(?!(${UNBUNDLED.join("|")})$)`)],
  banner: { js: WITH_REQUIRE },
  esbuildOptions(options) {
    // Libraries are taken as ES modules where they can be. jsonc-parser's other build hides its imports from a bundler.
    options.mainFields = ["module", "main"];
    options.alias = { yaml: resolve("node_modules/yaml/browser/index.js") };
    options.metafile = true;
  },
  esbuildPlugins: [finishBundle],
  async onSuccess() {
    for (const worker of ["worker.js", "type-check-worker.js"]) cpSync(`../sandbox/dist/${worker}`, `dist/${worker}`);
  },
};

export default defineConfig([
  program,
  {
    entry: { "report-page": "src/report/browser/main.ts" },
    outDir: "dist/browser",
    format: "iife",
    platform: "browser",
    minify: true,
    silent: true,
  },
]);
