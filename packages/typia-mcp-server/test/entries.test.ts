import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

test.each([
  ["index.js", "sdk"],
  ["v2.js", "server"],
])("%s needs no SDK but @modelcontextprotocol/%s", (entry, sdk) => {
  const script = `
    import { registerHooks } from "node:module";
    const sdks = new Set();
    registerHooks({
      resolve(specifier, context, next) {
        if (!context.parentURL?.includes("node_modules")) sdks.add(/^@modelcontextprotocol.(\\w+)/.exec(specifier)?.[1]);
        return next(specifier, context);
      },
    });
    await import("./dist/${entry}");
    console.log([...sdks].filter(Boolean).join());`;
  const options = { cwd: join(import.meta.dirname, ".."), encoding: "utf8" };
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], options)).toBe(`${sdk}\n`);
});
