import { availableParallelism, cpus } from "node:os";
import { writeSection } from "@toolshape/testing/generated-section";
import { headlines } from "./headlines.ts";

export interface Rounds {
  rounds?: number;
  warmUp?: number;
  /** Runs before each sample, outside its time. */
  before?(): unknown;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Each contender's median in milliseconds. They take turns, so that a busy machine slows them alike. */
export async function interleave<Name extends string>(
  contenders: Record<Name, () => unknown>,
  { rounds = 21, warmUp = 5, before }: Rounds = {},
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => unknown>(contenders).map(([name, run]) => ({
    name,
    run,
    times: [] as number[],
  }));
  for (let round = -warmUp; round < rounds; round++) {
    for (const { run, times } of round % 2 === 0 ? entries : entries.toReversed()) {
      await before?.();
      const start = performance.now();
      await run();
      if (round >= 0) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** Prints a benchmark's Markdown, and with `--write` puts it into the wiki, and its headline into the README. */
export function publish(section: string, markdown: string): void {
  const machine = `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}.`;
  console.log(`${markdown}\n\n${machine}`);
  if (!process.argv.includes("--write")) return;
  writeSection("wiki/reference/benchmarks.md", section, `${markdown}\n\n${machine}`);
  writeSection("README.md", "headlines", headlines());
}
