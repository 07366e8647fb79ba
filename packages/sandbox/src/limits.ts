import { LONGEST_TIMER } from "@toolshape/schema-ast/internal";
import type { RunError } from "./types.ts";

/** Lengths count characters; a payload's is that of its JSON. */
export interface Limits {
  /** Milliseconds a run, without the waits for a worker or an approval. 30,000 by default. */
  timeout: number;
  /** Milliseconds of waiting for tools or timers that do not count toward `timeout`. 0 by default. */
  waitTimeout: number;
  /** The script's heap. 128 by default. */
  memoryLimitMb: number;
  /** 1,000,000 by default. */
  maxCodeLength: number;
  /** Calls a run. 10,000 by default. */
  maxToolCalls: number;
  /** Calls of one run that execute at once; the others queue. 100 by default. */
  maxConcurrentCalls: number;
  /** One tool's result, the script's output, or all arguments of a run together. 64 Mi by default. */
  maxPayloadLength: number;
  /** All logs of a run; the rest is dropped. 1,000,000 by default. */
  maxLogLength: number;
  /** 10,000 by default; the rest is dropped. */
  maxLogEntries: number;
}

const MEBI = 2 ** 20;

// A payload of three-byte characters must still fit into one of V8's strings.
export const RANGES: Record<keyof Limits, { standard: number; least: number; most: number }> = {
  timeout: { standard: 30_000, least: 1, most: LONGEST_TIMER },
  waitTimeout: { standard: 0, least: 0, most: LONGEST_TIMER },
  memoryLimitMb: { standard: 128, least: 8, most: 16_384 },
  maxCodeLength: { standard: 1_000_000, least: 1, most: 16 * MEBI },
  maxToolCalls: { standard: 10_000, least: 0, most: 10_000_000 },
  maxConcurrentCalls: { standard: 100, least: 1, most: 10_000_000 },
  maxPayloadLength: { standard: 64 * MEBI, least: 1, most: 128 * MEBI },
  maxLogLength: { standard: 1_000_000, least: 0, most: 128 * MEBI },
  maxLogEntries: { standard: 10_000, least: 0, most: 10_000_000 },
};

/** Fills in the defaults. `Infinity` stands for the most that a limit allows. */
export function resolveLimits(options: Partial<Limits>): Limits {
  const limits = {} as Limits;
  for (const name of Object.keys(RANGES) as (keyof Limits)[]) {
    const { standard, least, most } = RANGES[name];
    const value = options[name] === Number.POSITIVE_INFINITY ? most : (options[name] ?? standard);
    if (typeof value !== "number" || !(value >= least && value <= most)) {
      throw new RangeError(`The sandbox's ${name} must be a number from ${least} to ${most}, but is ${String(value)}.`);
    }
    limits[name] = Math.floor(value);
  }
  return limits;
}

export function timeoutError({ timeout, waitTimeout }: Limits): RunError {
  const waits = waitTimeout > 0 ? `, and up to ${waitTimeout} ms more of waiting` : "";
  return { code: "timeout", message: `The script did not finish within ${timeout} ms${waits}.` };
}

export function memoryError({ memoryLimitMb }: Limits): RunError {
  return { code: "memory_limit", message: `The script used more than its ${memoryLimitMb} MB of memory.` };
}
