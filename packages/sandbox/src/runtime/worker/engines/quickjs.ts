// The only file of the worker that uses quickjs-wasi. Each isolate is a WebAssembly instance of its own, and starts as
// a copy of one that has loaded the runtime.

import likeV8 from "guest:../../guest/quickjs/index.ts";
import runtime from "guest:../../guest/runtime.ts";
import packedWasm from "bytes:quickjs-wasi/quickjs.wasm";
import packedLibrary from "library:quickjs-wasi";
import type { HostFunction, JSValueHandle, QuickJS, QuickJSOptions } from "quickjs-wasi";
import type { Limits } from "../../../limits.ts";
import type { Bridge, Entries } from "../../guest/bridge.ts";
import { answerWith } from "../../wire/answer.ts";
import { type Failure, ToHost } from "../../wire/protocol.ts";
import { require } from "../builtins.ts";
import { evaluate, unpackBytes } from "../embedded.ts";
import { describeIntl } from "../intl.ts";
import type { Engine, GuestBundle, Isolate, Step } from "../isolate.ts";

/** The addresses of the runtime's functions, which are the same in each copy. */
type Addresses = Record<keyof Bridge | "dispatch", number>;

/** WebAssembly addresses 4 GB in all. */
const MOST_MEMORY_MB = 3072;
/** No script can catch these. */
const OUT_OF_MEMORY = ["out of memory", "Invalid string length", "wasm_malloc failed"];

/** Node has it, but not its typings. */
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

const bytecodes = new Map<GuestBundle, Uint8Array>();

export async function loadQuickJs(): Promise<Engine> {
  const { QuickJS, Intrinsics, MAX_STACK_SIZE } = evaluate<typeof import("quickjs-wasi")>(packedLibrary);
  const options: QuickJSOptions = {
    wasm: new WebAssembly.Module(unpackBytes(packedWasm)),
    maxStackSize: MAX_STACK_SIZE,
  };
  const beyondTheLanguage = Intrinsics.PERFORMANCE | Intrinsics.DOM_EXCEPTION | Intrinsics.ATOB_BTOA;
  const original = await QuickJS.create({ ...options, intrinsics: Intrinsics.ALL & ~beyondTheLanguage });
  const post = original.newFunction("post", () => original.false);
  // This is all that is asked while the runtime loads.
  const request = original.newFunction("request", () => original.newString(answerWith(describeIntl)));
  run(original, likeV8, post, request);
  const addresses: Addresses = {
    dispatch: original.exportHandle(run(original, runtime, post, request)),
    post: original.exportHandle(post),
    request: original.exportHandle(request),
  };
  const snapshot = original.snapshot();
  original.dispose();

  return {
    name: "quickjs",
    async createIsolate(memoryLimitMb, bridge) {
      const rejections = new Map<number, JSValueHandle>();
      const machine = await QuickJS.restore(snapshot, {
        ...options,
        memoryLimit: Math.min(memoryLimitMb, MOST_MEMORY_MB) * 2 ** 20,
        onUnhandledRejection({ identity }: JSValueHandle, reason: JSValueHandle, isHandled: boolean) {
          rejections.get(identity)?.dispose();
          if (isHandled) rejections.delete(identity);
          else rejections.set(identity, reason.dup());
        },
      });
      return new QuickJsIsolate(machine, addresses, bridge, rejections);
    },
  };
}

function run(machine: QuickJS, bundle: GuestBundle, ...callbacks: JSValueHandle[]): JSValueHandle {
  const bytecode = bytecodes.get(bundle) ?? unpackBytes(bundle.bytecode);
  bytecodes.set(bundle, bytecode);
  return machine.callFunction(machine.evalBytecode(bytecode), machine.undefined, ...callbacks);
}

class QuickJsIsolate implements Isolate {
  isOutOfMemory = false;
  private readonly machine: QuickJS;
  private readonly bridge: Bridge;
  private readonly callbacks: JSValueHandle[];
  private readonly dispatch: JSValueHandle;
  /** The reasons of the promises that have no handler so far. */
  private readonly rejections: Map<number, JSValueHandle>;

  constructor(machine: QuickJS, addresses: Addresses, bridge: Bridge, rejections: Map<number, JSValueHandle>) {
    this.machine = machine;
    this.bridge = bridge;
    this.rejections = rejections;
    this.callbacks = [machine.importHandle(addresses.post), machine.importHandle(addresses.request)];
    this.dispatch = machine.importHandle(addresses.dispatch);
    const post: HostFunction = (kind, text) =>
      bridge.post(kind.toNumber(), text.toString()) ? machine.true : machine.false;
    let answer: JSValueHandle | undefined;
    const request: HostFunction = (service, args) => {
      const text = bridge.request(service.toString(), args.toString());
      // The machine takes a reference of its own, so ours is given up at the next request.
      answer?.dispose();
      answer = machine.newString(text);
      return answer;
    };
    machine.registerHostCallback("post", post);
    machine.registerHostCallback("request", request);
  }

  load(bundle: GuestBundle): void {
    this.guarded(() => run(this.machine, bundle, ...this.callbacks));
  }

  compile(body: string, scope: string, limits: Limits): () => void {
    try {
      const script = this.guarded(() => this.machine.evalCode(`(async function () {${body}\n})`, "script"));
      return () => void this.call(["start", script, scope, limits]);
    } catch (error) {
      throw syntaxErrorIn(body) ?? error;
    }
  }

  step<Name extends Step>(name: Name, ...args: Parameters<Entries[Name]>): ReturnType<Entries[Name]> {
    return this.call([name, ...args]) as ReturnType<Entries[Name]>;
  }

  dispose(): void {
    this.machine.dispose();
  }

  private call(args: unknown[]): unknown {
    const { machine, dispatch, rejections } = this;
    const result = this.guarded(() => {
      const handles = args.map((arg) => (isHandle(arg) ? arg : machine.hostToHandle(arg)));
      const returned = machine.callFunction(dispatch, machine.undefined, ...handles);
      for (const handle of handles) handle.dispose();
      machine.executePendingJobs();
      return returned.consume((value) => machine.dump(value));
    });
    if (rejections.size === 0) return result;
    const reasons = [...rejections.values()];
    rejections.clear();
    const first = this.guarded(() => machine.dump(reasons[0] as JSValueHandle));
    for (const reason of reasons) reason.dispose();
    throw first;
  }

  private guarded<Value>(work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      const { name, message } = Object(error);
      this.isOutOfMemory ||= OUT_OF_MEMORY.includes(message);
      // What the machine did not throw itself has ended it, as when the worker's own stack runs out first.
      if (!this.isOutOfMemory && !("handle" in Object(error))) {
        const code = error instanceof RangeError ? "stack_overflow" : "worker_crashed";
        this.bridge.post(ToHost.halted, JSON.stringify({ code, message: `${name}: ${message}` } satisfies Failure));
      }
      throw error;
    }
  }
}

/** QuickJS gives a faulty regular expression no place, so the worker's own parser is asked. Nothing is run. */
function syntaxErrorIn(body: string): Error | undefined {
  const { Script }: typeof import("node:vm") = require("node:vm");
  try {
    new Script(`(async function () {\n${body}\n})`, { filename: "script", lineOffset: -1 });
    return undefined;
  } catch (error) {
    const { message, stack = "" } = error as Error;
    const [, line, indent = ""] = /^script:(\d+)\n.*\n(\s*)\^/.exec(stack) ?? [];
    return line ? new SyntaxError(`${message} [script:${line}:${indent.length + 1}]`) : undefined;
  }
}

function isHandle(value: unknown): value is JSValueHandle {
  return typeof value === "object" && value !== null && "vm" in value;
}
