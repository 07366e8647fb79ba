// `require` loads these large CommonJS files without the scan for exports that `import` makes, and only when needed.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

let babel: typeof import("@babel/parser") | undefined;
let sucrase: typeof import("sucrase") | undefined;

export function loadBabel(): typeof import("@babel/parser") {
  babel ??= require("@babel/parser") as typeof import("@babel/parser");
  return babel;
}

export function loadSucrase(): typeof import("sucrase") {
  sucrase ??= require("sucrase") as typeof import("sucrase");
  return sucrase;
}
