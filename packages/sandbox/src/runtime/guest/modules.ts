import { unavailable } from "../wire/availability.ts";
import { findModule, type LibraryName, LOADED } from "../wire/modules.ts";
import { request } from "./bridge.ts";
import { withCode } from "./errors.ts";

type Exports = Record<string, unknown>;

const libraries = new Map<LibraryName, Exports>();
const modules = new Map<string, Exports>();

export function loadLibrary(name: LibraryName): Exports {
  if (!libraries.has(name)) {
    request("loadLibrary", name);
    libraries.set(name, Reflect.get(globalThis, LOADED));
  }
  return libraries.get(name) as Exports;
}

/** A script's `require`, which its imports are rewritten to. Each module is its own default export. */
export function requireModule(specifier: unknown): Exports {
  const found = findModule(String(specifier));
  if (!found) throw withCode("import_not_supported", new Error(unavailable(`There is no module "${specifier}"`)));
  if (!modules.has(found.name)) {
    const library = loadLibrary(found.library);
    const module = Object.fromEntries(found.members.map((member) => [member, library[member]]));
    modules.set(found.name, Object.defineProperty(module, "default", { value: module }));
  }
  return modules.get(found.name) as Exports;
}
