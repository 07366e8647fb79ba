// The seam between the worker and its engine.
import type { Limits } from "../../limits.ts";
import type { EngineName } from "../../types.ts";
import type { Bridge, Entries } from "../guest/bridge.ts";
import { loadIsolatedVm } from "./engines/isolated-vm.ts";
import { loadQuickJs } from "./engines/quickjs.ts";

export type Step = Exclude<keyof Entries, "start">;

/** Code that runs inside an isolate, packed: as text for V8, and compiled for QuickJS. */
export interface GuestBundle {
  name: string;
  source: string;
  bytecode: string;
}

/** A fresh realm with the runtime loaded, for one script. It is handed functions and copies, never a reference. */
export interface Isolate {
  /** Once it has passed its memory limit, it can do nothing further. */
  readonly isOutOfMemory: boolean;
  /** Runs a further bundle, also in the middle of a step. */
  load(bundle: GuestBundle): void;
  /**
   * Gives the step that starts the script.
   * @throws SyntaxError, with its place at the end of its message.
   */
  compile(body: string, scope: string, limits: Limits): () => void;
  /** @throws the first rejection that the step left without a handler, once the step is complete. */
  step<Name extends Step>(name: Name, ...args: Parameters<Entries[Name]>): ReturnType<Entries[Name]>;
  dispose(): void;
}

export interface Engine {
  name: EngineName;
  createIsolate(memoryLimitMb: number, bridge: Bridge): Isolate | Promise<Isolate>;
}

/** Without a name it is isolated-vm, and QuickJS where that is not installed or has no build. */
export async function loadEngine(name: EngineName | undefined): Promise<Engine> {
  if (name === "quickjs") return loadQuickJs();
  try {
    return loadIsolatedVm();
  } catch (error) {
    if (name) throw error;
    return loadQuickJs();
  }
}
