import { join } from "node:path";
import { defineConfig, type Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Gives `import page from "bundle:./main.ts"` the page's script and style, so that an app's bundler has no file to miss. */
const bundlePage: Plugin = {
  name: "bundle-page",
  setup(build) {
    build.onResolve({ filter: /^bundle:/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.slice("bundle:".length)),
      namespace: "page",
    }));
    build.onLoad({ filter: /./, namespace: "page" }, async ({ path }) => {
      const { outputFiles } = await build.esbuild.build({
        entryPoints: [path],
        bundle: true,
        write: false,
        outdir: "page",
        target: "es2023",
        minify: true,
      });
      const [script, style] = [".js", ".css"].map((end) => outputFiles.find((file) => file.path.endsWith(end))?.text);
      return { contents: JSON.stringify({ script, style }), loader: "json" };
    });
  },
};

export default defineConfig({
  entry: ["src/index.ts", "src/internal.ts", "src/ui/index.ts", "src/ui/styles.css"],
  format: "esm",
  platform: "node",
  clean: true,
  esbuildPlugins: [bundlePage],
});
