import type { Trace } from "../wire/protocol.ts";
import { loadCrypto } from "./libraries.ts";

/** Writes the trace of a script that may pause. In a replay it first gives the earlier trace's seed and answers. */
export class Tracer {
  readonly seed: number[];
  readonly steps: Trace["steps"] = [];
  private readonly answers: string[] = [];
  private readonly calls = loadCrypto().createHash("sha256");
  private readonly earlier: Trace | undefined;

  constructor(earlier: Trace | undefined) {
    this.earlier = earlier;
    this.seed = earlier?.seed ?? [...crypto.getRandomValues(new Uint32Array(4))];
  }

  noteCalls(frame: string): void {
    this.calls.update(frame);
  }

  answer(compute: () => string): string {
    const answer = this.earlier?.answers[this.answers.length] ?? compute();
    this.answers.push(answer);
    return answer;
  }

  /** @param readings are the clock's, with commas between them. */
  toTrace(readings: string): Trace {
    const { seed, steps, answers } = this;
    return { seed, steps, clock: JSON.parse(`[${readings}]`), answers, digest: this.calls.copy().digest("hex") };
  }

  /** Whether the script has done exactly what it did before. */
  hasRepeated(readings: string): boolean {
    return JSON.stringify(this.toTrace(readings)) === JSON.stringify(this.earlier);
  }
}
