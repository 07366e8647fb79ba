import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { openStore } from "../src/index.ts";

/** Set by `npm run test:redis`. */
export const REDIS = process.env.TOOLSHAPE_TEST_REDIS;

export function scratchFile(name = "store.db") {
  const folder = mkdtempSync(join(tmpdir(), "toolshape-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

export async function opened(location, options) {
  const store = await openStore(location, options);
  onTestFinished(() => store.close());
  return store;
}

/** Runs code in another process, with the package's exports as `api`. */
export function inProcess(code, ...flags) {
  const program = `import * as api from ${JSON.stringify(import.meta.resolve("../src/index.ts"))}; ${code}`;
  return promisify(execFile)(process.execPath, [...flags, "--input-type=module", "--eval", program]);
}
