import type { Scope, ToolRef } from "../wire/protocol.ts";

export type CallTool = (
  tool: ToolRef,
  spelling: string,
  args: unknown,
  full?: boolean,
  options?: unknown,
) => Promise<unknown>;

/** What the language itself looks for on any object. */
const PROBED = ["then", "toJSON"];

/** The latest member of `tools` or of a namespace that the script looked for in vain. */
export let lastMiss: { name: string; site: Error } | undefined;

/** Makes a scope's tools and namespaces the members of an object. */
export function defineScope(target: object, scope: Scope, call: CallTool, prefix = ""): object {
  for (const [name, entry] of scope) {
    const value = Array.isArray(entry)
      ? createNamespace(entry, call, `${prefix}${name}.`)
      : createTool(entry, prefix + name, call);
    Reflect.defineProperty(target, name, { value, writable: true, enumerable: true, configurable: true });
  }
  return target;
}

function createTool(ref: ToolRef, spelling: string, call: CallTool): object {
  const tool = (args: unknown, options: unknown): Promise<unknown> => call(ref, spelling, args, false, options);
  const full = (args: unknown, options: unknown): Promise<unknown> => call(ref, spelling, args, true, options);
  return Object.defineProperty(tool, "full", { value: full });
}

export function createNamespace(scope: Scope, call: CallTool, prefix: string): object {
  return defineScope(Object.create(noticeMisses(prefix)), scope, call, prefix);
}

/** A prototype on which a missing member is `undefined` as usual, but is remembered for the error that may follow. */
function noticeMisses(prefix: string): object {
  const get = (target: object, key: string | symbol, receiver: unknown): unknown => {
    if (typeof key === "string" && !(key in target) && !PROBED.includes(key)) {
      lastMiss = { name: prefix + key, site: new Error() };
    }
    return Reflect.get(target, key, receiver);
  };
  return new Proxy({}, { get });
}
