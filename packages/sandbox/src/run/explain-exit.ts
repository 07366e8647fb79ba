import { type Limits, memoryError, timeoutError } from "../limits.ts";
import type { WorkerExit } from "../runtime/pool/worker-process.ts";
import { LastWords } from "../runtime/wire/protocol.ts";
import type { RunError } from "../types.ts";

/** What V8 and isolated-vm print before they abort. */
const OUT_OF_MEMORY = /out of memory|is_heap_oom|invalid (array length|table size|size error)|allocation failed/i;

/** Why a worker died during a run, from its last words. */
export function explainExit({ cause, stderr }: WorkerExit, limits: Limits): RunError {
  if (stderr.includes(LastWords.time)) return timeoutError(limits);
  if (stderr.includes(LastWords.memory) || OUT_OF_MEMORY.test(stderr)) return memoryError(limits);
  return { code: "worker_crashed", message: `The sandbox's worker ended unexpectedly (${cause}).` };
}
