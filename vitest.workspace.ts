import { globSync } from "node:fs";
import { basename } from "node:path";
import type { TestProjectInlineConfiguration } from "vitest/config";
import { COMPILE_CACHE } from "./packages/testing/src/on-node.ts";
import { fromRoot } from "./packages/testing/src/paths.ts";

/** One project a package. A test imports its own package's source, and the other packages as built. */
export const projects: TestProjectInlineConfiguration[] = globSync(["packages/*", "scripts"], {
  cwd: fromRoot(),
}).map((root) => ({
  test: {
    name: basename(root),
    root,
    include: ["test/**/*.test.ts"],
    isolate: false,
    // Its waits.test.ts has many tests that only wait.
    ...(basename(root) === "mcp-adapter" && { maxConcurrency: 20 }),
    setupFiles: fromRoot("packages/testing/src/between-files.ts"),
    // No command that a test starts may touch the real data folder.
    env: { TOOLSHAPE_STORE: "memory", ...COMPILE_CACHE },
    // Many tests start real servers and compilers. This only ends a hang; no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
}));
