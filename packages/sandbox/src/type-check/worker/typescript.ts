// The compiler is optional and may be installed under an alias, so the host finds it and names its package.json.
import { createRequire } from "node:module";

const require = createRequire(process.argv[2] as string);

export const api: typeof import("typescript/async") = require("typescript/async");
export const ast: typeof import("typescript/ast") = require("typescript/ast");
export const fs: typeof import("typescript/fs") = require("typescript/fs");
