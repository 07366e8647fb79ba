import { DOM_GLOBALS, WEB_GLOBALS } from "../wire/availability.ts";
import { OPERATORS } from "../wire/operators.ts";
import { ATTACH, KEEP, RECALL } from "../wire/protocol.ts";
import { request } from "./bridge.ts";
import { toFileRequest } from "./files.ts";
import { loadLibrary, requireModule } from "./modules.ts";
import { instrumentFunctions, operators } from "./operators.ts";
import { type CallTool, createNamespace } from "./scope.ts";
import { timerGlobals } from "./timers.ts";
import { installExactJson } from "./values.ts";

/** Their memory lies outside the heap's limit, or they can block the thread. */
const REMOVED_GLOBALS = ["WebAssembly", "SharedArrayBuffer", "Atomics"];

const KEEP_USAGE = "keepValue takes only the value, and gives its handle: const handle = await keepValue(value).";

const globals = globalThis as Record<string, unknown>;

export function installGlobals(callTool: CallTool): void {
  for (const name of REMOVED_GLOBALS) delete globals[name];
  installExactJson();
  instrumentFunctions();
  Object.assign(globals, timerGlobals, {
    searchTools,
    require: requireModule,
    attachFile: (file: unknown) =>
      new Promise((resolve) => resolve(callTool(ATTACH, "attachFile", toFileRequest(file)))),
    keepValue: (value: unknown, ...others: unknown[]) =>
      others.length > 0 ? Promise.reject(new TypeError(KEEP_USAGE)) : callTool(KEEP, "keepValue", value ?? null),
    recallValue: (handle: unknown) => callTool(RECALL, "recallValue", handle),
  });
  Object.defineProperty(globals, OPERATORS, { value: Object.freeze(operators) });
  for (const name of WEB_GLOBALS) defineLazily(name, () => request("loadWebGlobals"));
  for (const name of DOM_GLOBALS) defineLazily(name, () => Reflect.set(globals, name, loadLibrary("dom")[name]));
  defineLazily("tools", () => {
    globals.tools = createNamespace(request("listTools"), callTool, "tools.");
  });
}

/** Answers at once, so it works with and without `await`. */
function searchTools(query: unknown, options?: unknown): unknown {
  return request("searchTools", query, options ?? {});
}

/** @param load assigns the global, when a script first reads it. */
function defineLazily(name: string, load: () => void): void {
  const set = (value: unknown): unknown => Object.defineProperty(globals, name, { value, writable: true });
  const get = (): unknown => {
    load();
    return globals[name];
  };
  Object.defineProperty(globals, name, { get, set, configurable: true });
}
