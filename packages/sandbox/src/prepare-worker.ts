import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import { sharedPool } from "./runtime/pool/pool.ts";
import { type WorkerKind, workerKindFor } from "./runtime/pool/start-worker.ts";
import type { WorkerInfo } from "./types.ts";

/**
 * Starts a worker ahead of the first script, and tells how scripts will run in a sandbox with these options.
 * @throws Error if none can start, as when the jail is required and does not work.
 */
export async function prepareWorker(options: WorkerKind = {}): Promise<WorkerInfo> {
  assertKnownOptions("prepareWorker", options, { engine: true, jail: true });
  return sharedPool().prepare(workerKindFor(options));
}
