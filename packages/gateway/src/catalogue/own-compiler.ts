import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/**
 * Where the type check finds the TypeScript that this package depends on. Its worker loads that by a computed name,
 * so the files are also named here, where a file tracer such as Next's sees them.
 */
export function ownCompiler(): { resolveFrom: string; files?: string[] } {
  const resolveFrom = import.meta.url;
  try {
    const require = createRequire(import.meta.url);
    const native = require.resolve(`@typescript/typescript-${process.platform}-${process.arch}/package.json`);
    const files = [
      require.resolve("typescript/package.json"),
      require.resolve("typescript/async"),
      require.resolve("typescript/ast"),
      require.resolve("typescript/fs"),
      join(dirname(native), "lib"),
    ];
    return { resolveFrom, files };
  } catch {
    return { resolveFrom };
  }
}
