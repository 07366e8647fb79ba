import { setImmediate } from "node:timers/promises";
import { getToolContext, ToolError } from "@toolshape/mcp";
import type { tags } from "typia";

interface Operands {
  /** The first operand. */
  x: number;
  /** The second operand. */
  y: number;
}

interface Answer {
  value: number;
}

/** Arithmetic that a model should not do in its head. */
export class Calculator {
  /** Adds two numbers. */
  add({ x, y }: Operands): Answer {
    return { value: x + y };
  }

  /** Divides the first number by the second. */
  divide({ x, y }: Operands): Answer {
    if (y === 0) throw new ToolError("Nothing can be divided by zero.");
    return { value: x / y };
  }

  /** Counts the prime numbers up to a limit. */
  async countPrimes({ limit }: { limit: number & tags.Type<"uint32"> & tags.Maximum<10_000_000> }): Promise<Answer> {
    const { signal, progress } = getToolContext();
    let count = 0;
    for (let candidate = 2; candidate <= limit; candidate++) {
      if (isPrime(candidate)) count++;
      if (candidate % 100_000 !== 0) continue;
      progress?.({ progress: candidate, total: limit });
      // A cancellation can arrive only while the event loop turns.
      await setImmediate(undefined, { signal });
    }
    return { value: count };
  }
}

function isPrime(candidate: number): boolean {
  for (let divisor = 2; divisor * divisor <= candidate; divisor++) {
    if (candidate % divisor === 0) return false;
  }
  return true;
}
