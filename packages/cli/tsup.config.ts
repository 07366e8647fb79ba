import { defineConfig } from "tsup";

export default defineConfig([
  // Splitting gives each command its own file, so that it loads only what it uses.
  { entry: ["src/main.ts"], format: "esm", platform: "node", splitting: true, silent: true, clean: ["!browser/**"] },
  {
    entry: { "report-page": "src/report/browser/main.ts" },
    outDir: "dist/browser",
    format: "iife",
    platform: "browser",
    minify: true,
    silent: true,
  },
]);
