#!/usr/bin/env node
// The `toolshape` of an install from git. It runs under the Node that came with it, for which isolated-vm has a build.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const require = createRequire(import.meta.url);
const nodeManifest = require.resolve("node/package.json");
const node = join(dirname(nodeManifest), require(nodeManifest).bin.node);
const cli = fileURLToPath(new URL("../../dist/node_modules/toolshape/bin/toolshape.js", import.meta.url));

const child = spawn(node, [cli, ...process.argv.slice(2)], { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
