// The only file that uses isolated-vm.
import runtime from "guest:../../guest/runtime.ts";
import type IsolatedVM from "isolated-vm";
import type { Limits } from "../../../limits.ts";
import type { Bridge, Entries } from "../../guest/bridge.ts";
import { require } from "../builtins.ts";
import { unpackBytes } from "../embedded.ts";
import type { Engine, GuestBundle, Isolate, Step } from "../isolate.ts";

let ivm: typeof IsolatedVM;
const loaded = new Map<GuestBundle, { source: string; cachedData?: IsolatedVM.ExternalCopy<ArrayBuffer> }>();

export function loadIsolatedVm(): Engine {
  if (process.versions.bun) throw new Error("It needs Node, and cannot run under Bun.");
  ivm = require("isolated-vm");
  return { name: "isolated-vm", createIsolate: (memoryLimitMb, bridge) => new V8Isolate(memoryLimitMb, bridge) };
}

class V8Isolate implements Isolate {
  private readonly isolate: IsolatedVM.Isolate;
  private readonly context: IsolatedVM.Context;
  private readonly callbacks: IsolatedVM.Callback[];
  private readonly dispatch: IsolatedVM.Reference;

  constructor(memoryLimitMb: number, { post, request }: Bridge) {
    this.isolate = new ivm.Isolate({ memoryLimit: memoryLimitMb });
    this.context = this.isolate.createContextSync();
    this.callbacks = [new ivm.Callback(post), new ivm.Callback(request)];
    this.dispatch = this.load(runtime);
  }

  /** isolated-vm disposes of an isolate that passes its memory limit. */
  get isOutOfMemory(): boolean {
    return this.isolate.isDisposed;
  }

  load(bundle: GuestBundle): IsolatedVM.Reference {
    const { source, cachedData } = loaded.get(bundle) ?? { source: String(unpackBytes(bundle.source)) };
    const options = { filename: bundle.name, ...(cachedData ? { cachedData } : { produceCachedData: true }) };
    const script = eagerly(() => this.isolate.compileScriptSync(source, options));
    if (!cachedData) loaded.set(bundle, { source, cachedData: (script as IsolatedVM.CachedDataResult).cachedData });
    const run: IsolatedVM.Reference = script.runSync(this.context, { reference: true });
    return run.applySync(undefined, [...this.callbacks, true], { result: { reference: true } }) as IsolatedVM.Reference;
  }

  compile(body: string, scope: string, limits: Limits): () => void {
    const script = this.isolate
      .compileScriptSync(`(async function () {\n${body}\n})`, { filename: "script", lineOffset: -1 })
      .runSync(this.context, { reference: true });
    const copy = new ivm.ExternalCopy(limits).copyInto({ release: true });
    return () => this.dispatch.applySync(undefined, ["start", script.derefInto(), scope, copy]);
  }

  step<Name extends Step>(name: Name, ...args: Parameters<Entries[Name]>): ReturnType<Entries[Name]> {
    return this.dispatch.applySync(undefined, [name, ...args]) as ReturnType<Entries[Name]>;
  }

  dispose(): void {
    if (!this.isolate.isDisposed) this.isolate.dispose();
  }
}

/**
 * Has V8 compile every function at once, so that the code cache holds them all and no script waits for one.
 * A cache is accepted only under the flags that it was made with, so reading it needs this too.
 */
function eagerly<Compiled>(compile: () => Compiled): Compiled {
  const v8: typeof import("node:v8") = require("node:v8");
  v8.setFlagsFromString("--no-lazy");
  try {
    return compile();
  } finally {
    v8.setFlagsFromString("--lazy");
  }
}
