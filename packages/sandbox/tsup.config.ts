import { defineConfig, type Options } from "tsup";
import { alias, embed } from "./build/embed.ts";

/** One file with all that it needs, so that a file tracer can miss nothing, and a jail need let in little. */
const worker = (entry: Record<string, string>, banner = ""): Options => ({
  entry,
  format: "esm",
  platform: "node",
  target: "node20",
  splitting: false,
  minifyWhitespace: true,
  noExternal: [/./],
  banner: { js: banner },
  esbuildOptions: (options) => void Object.assign(options, { alias, legalComments: "none" }),
  esbuildPlugins: [embed],
});

/** pidusage is CommonJS, and requires Node's modules. */
const WITH_REQUIRE = `import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);`;

export default defineConfig([
  {
    entry: ["src/index.ts", "src/history.ts", "src/internal.ts"],
    format: "esm",
    platform: "node",
    clean: ["!*worker.js"],
  },
  worker({ worker: "src/runtime/worker/main.ts" }),
  worker({ "type-check-worker": "src/type-check/worker/main.ts" }, WITH_REQUIRE),
]);
