import { join } from "node:path";
import { defineConfig, type Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** From its source only the files in use are bundled, so that workers and isolates start with little to load. */
const alias = {
  "@toolshape/schema-ast": join(import.meta.dirname, "../schema-ast/src/index.ts"),
  "@toolshape/schema-ast/internal": join(import.meta.dirname, "../schema-ast/src/internal.ts"),
};

/** Gives `import source from "bundle:./file.ts"` the bundled text of that file, for an isolate or a thread to run. */
const bundleAsText: Plugin = {
  name: "bundle-as-text",
  setup(build) {
    build.onResolve({ filter: /^bundle:/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.slice("bundle:".length)),
      namespace: "bundle",
    }));
    build.onLoad({ filter: /./, namespace: "bundle" }, async ({ path }) => {
      const { outputFiles } = await build.esbuild.build({
        entryPoints: [path],
        bundle: true,
        write: false,
        format: "cjs",
        platform: "node",
        target: "es2023",
        minifyWhitespace: true,
        alias,
      });
      return { contents: outputFiles[0]?.text, loader: "text" };
    });
  },
};

export default defineConfig([
  { entry: ["src/index.ts", "src/history.ts"], format: "esm", platform: "node", clean: ["!*worker.js"] },
  {
    entry: { worker: "src/runtime/worker/main.ts", "type-check-worker": "src/type-check/worker/main.ts" },
    format: "esm",
    platform: "node",
    splitting: false,
    noExternal: Object.keys(alias),
    esbuildOptions: (options) => void Object.assign(options, { alias }),
    esbuildPlugins: [bundleAsText],
  },
]);
