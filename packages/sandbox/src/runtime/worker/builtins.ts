// `import` reads every lazy export of a built-in module, and so loads much that the worker never uses.
import { createRequire } from "node:module";

export const require: NodeJS.Require = createRequire(import.meta.url);

export const fs: typeof import("node:fs") = require("node:fs");
export const net: typeof import("node:net") = require("node:net");
export const threads: typeof import("node:worker_threads") = require("node:worker_threads");
