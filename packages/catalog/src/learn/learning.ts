import { createHash } from "node:crypto";
import type { Diagnostic, JSONSchema, ToolAuth, ToolDefinition } from "@toolshape/schema-ast";
import { DAY_MS, maskFailure, messageOf } from "@toolshape/schema-ast/internal";
import { callerOf, records, type Store } from "@toolshape/store";
import { LRUCache } from "lru-cache";
import { combine, observe } from "./observe.ts";
import { type Shape, UNSEEN } from "./shape.ts";
import { isUntyped, observedSchema } from "./to-schema.ts";

/** What one caller's calls have shown of the tools' results. None of its methods fails. */
export interface Learner {
  /** Takes in the result of a completed call. */
  observe(tool: ToolDefinition, args: unknown, result: unknown): void;
  /** Whether the tool is untyped, and no result of it has been seen. */
  isNew(tool: ToolDefinition): boolean;
  schemaOf(tool: ToolDefinition): JSONSchema | undefined;
  /** Grows whenever something is learned. */
  readonly revision: number;
  /** Adds what other processes have stored. */
  load(): Promise<void>;
  /** Stores what is new, if anything is. */
  save(): Promise<void>;
}

/** By the key of each tool, the most recently changed last. */
type StoredShapes = [key: string, shape: Shape][];

interface Memory {
  shapes: Map<string, Shape>;
  revision: number;
  savedRevision: number;
  lastSave: Promise<void>;
}

const RECORDS = { kind: "learned-types", version: 1, ttlMs: 90 * DAY_MS };
const RECORD_ID = "all";
/** Past these limits the oldest are dropped. A caller that was dropped is loaded from the store again. */
const MAX_TOOLS = 500;
const MAX_CALLERS_IN_MEMORY = 200;

/** Sandboxes that share a store also share what has been read from it. */
const memories = new WeakMap<Store, LRUCache<string, Memory>>();
const keys = new WeakMap<ToolDefinition, string | undefined>();

/** Gives each caller's learner. */
export function createLearning(store: Store, report: (diagnostic: Diagnostic) => void): (auth?: ToolAuth) => Learner {
  const stored = records<StoredShapes>(store, RECORDS);
  const warn = (error: unknown): void => {
    const message = `Learned result types are not shared through the store: ${maskFailure(messageOf(error))}`;
    report({ severity: "warning", code: "learning_not_stored", path: "", message });
  };

  return (auth) => {
    const caller = callerOf(auth);
    const memory = memoryOf(store, caller);
    const load = async (): Promise<void> => {
      for (const [key, theirs] of (await stored.get(caller, RECORD_ID)) ?? []) {
        remember(memory, key, combine(memory.shapes.get(key) ?? UNSEEN, theirs));
      }
    };
    // Two processes that save at once may lose a shape, which the next call shows again.
    const save = async (): Promise<void> => {
      if (memory.savedRevision === memory.revision) return;
      try {
        await load();
      } finally {
        memory.savedRevision = memory.revision;
      }
      await stored.set(caller, RECORD_ID, [...memory.shapes].slice(-MAX_TOOLS));
    };
    return {
      get revision() {
        return memory.revision;
      },
      observe(tool, args, result) {
        const key = keyOf(tool);
        if (key === undefined) return;
        const known = memory.shapes.get(key) ?? UNSEEN;
        try {
          const shape = observe(known, args, result);
          if (shape !== known) remember(memory, key, shape);
        } catch {
          // A getter of the result threw. The call itself reports that.
        }
      },
      isNew(tool) {
        const key = keyOf(tool);
        return key !== undefined && !memory.shapes.has(key);
      },
      schemaOf(tool) {
        const shape = memory.shapes.size > 0 ? memory.shapes.get(keyOf(tool) ?? "") : undefined;
        return shape && observedSchema(shape);
      },
      load: () => load().catch(warn),
      save() {
        memory.lastSave = memory.lastSave.then(save).catch(warn);
        return memory.lastSave;
      },
    };
  };
}

function memoryOf(store: Store, caller: string): Memory {
  const callers = memories.get(store) ?? new LRUCache<string, Memory>({ max: MAX_CALLERS_IN_MEMORY });
  const memory = callers.get(caller) ?? {
    shapes: new Map(),
    revision: 0,
    savedRevision: 0,
    lastSave: Promise.resolve(),
  };
  memories.set(store, callers.set(caller, memory));
  return memory;
}

function remember(memory: Memory, key: string, shape: Shape): void {
  const { shapes } = memory;
  if (JSON.stringify(shapes.get(key)) === JSON.stringify(shape)) return;
  shapes.delete(key);
  shapes.set(key, shape);
  memory.revision++;
}

/** A tool that declares its result has no key. The description tells apart two servers that share a namespace. */
function keyOf(tool: ToolDefinition): string | undefined {
  if (!keys.has(tool)) {
    const identity = JSON.stringify([tool.namespace, tool.name, tool.description].map(String));
    keys.set(tool, isUntyped(tool) ? createHash("sha256").update(identity).digest("hex").slice(0, 24) : undefined);
  }
  return keys.get(tool);
}
