// The only file that uses isolated-vm.
import runtimeSource from "bundle:../guest/runtime.ts";
import webSource from "bundle:../guest/web/index.ts";
import type IsolatedVM from "isolated-vm";
import type { Limits } from "../../limits.ts";
import type { Bridge, Entries } from "../guest/bridge.ts";
import { v8 } from "./builtins.ts";
import { ivm } from "./libraries.ts";

type Step = Exclude<keyof Entries, "start">;

const wrap = (bundle: string): string =>
  `(function () { "use strict"; const bridge = { post: arguments[0], request: arguments[1] }, module = {};\n${bundle}
  return (entry, first, second, third) => module.exports[entry](first, second, third); })`;
const SOURCES = { runtime: wrap(runtimeSource), web: wrap(webSource) };
const codeCaches: Partial<Record<keyof typeof SOURCES, IsolatedVM.ExternalCopy<ArrayBuffer>>> = {};

/** A fresh isolate with the runtime loaded, for one script. It is handed functions and copies, never a reference. */
export class Isolate {
  readonly memoryLimitMb: number;
  private readonly isolate: IsolatedVM.Isolate;
  private readonly context: IsolatedVM.Context;
  private readonly callbacks: IsolatedVM.Callback[];
  private readonly dispatch: IsolatedVM.Reference;

  constructor(memoryLimitMb: number, { post, request }: Bridge) {
    this.memoryLimitMb = memoryLimitMb;
    this.isolate = new ivm.Isolate({ memoryLimit: memoryLimitMb });
    this.context = this.isolate.createContextSync();
    this.callbacks = [new ivm.Callback(post), new ivm.Callback(request)];
    this.dispatch = this.load("runtime");
  }

  /** isolated-vm disposes of an isolate that passes its memory limit. */
  get isDisposed(): boolean {
    return this.isolate.isDisposed;
  }

  loadWebGlobals(): void {
    this.load("web");
  }

  /**
   * Gives the step that starts the script.
   * @throws SyntaxError
   */
  compile(body: string, scope: string, limits: Limits): () => void {
    const script = this.isolate
      .compileScriptSync(`(async function () {\n${body}\n})`, { filename: "script", lineOffset: -1 })
      .runSync(this.context, { reference: true });
    const copy = new ivm.ExternalCopy(limits).copyInto({ release: true });
    return () => this.dispatch.applySync(undefined, ["start", script.derefInto(), scope, copy]);
  }

  /** @throws the first rejection that the step left without a handler, once the step is complete. */
  step<Name extends Step>(name: Name, ...args: Parameters<Entries[Name]>): ReturnType<Entries[Name]> {
    return this.dispatch.applySync(undefined, [name, ...args]) as ReturnType<Entries[Name]>;
  }

  dispose(): void {
    if (!this.isDisposed) this.isolate.dispose();
  }

  private load(name: keyof typeof SOURCES): IsolatedVM.Reference {
    const cachedData = codeCaches[name];
    const options = { filename: name, ...(cachedData ? { cachedData } : { produceCachedData: true }) };
    const script = eagerly(() => this.isolate.compileScriptSync(SOURCES[name], options));
    codeCaches[name] ??= (script as IsolatedVM.CachedDataResult).cachedData;
    const bundle: IsolatedVM.Reference = script.runSync(this.context, { reference: true });
    return bundle.applySync(undefined, this.callbacks, { result: { reference: true } }) as IsolatedVM.Reference;
  }
}

/**
 * Has V8 compile every function at once, so that the code cache holds them all and no script waits for one.
 * A cache is accepted only under the flags that it was made with, so reading it needs this too.
 */
function eagerly<Compiled>(compile: () => Compiled): Compiled {
  v8.setFlagsFromString("--no-lazy");
  try {
    return compile();
  } finally {
    v8.setFlagsFromString("--lazy");
  }
}
