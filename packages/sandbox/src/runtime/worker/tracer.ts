import type { Hash } from "node:crypto";
import type { Trace } from "../wire/protocol.ts";
import { loadCrypto } from "./libraries.ts";

/** Calls are hashed in pieces of this length, so that most runs never need the hash. */
const PIECE_LENGTH = 2 ** 18;
const MAX_ANSWERS_LENGTH = 24 * 2 ** 20;

/** Writes a script's trace. In a replay it first gives the earlier trace's seed and answers. */
export class Tracer {
  readonly seed: number[];
  readonly steps: Trace["steps"] = [];
  private answers: string[] = [];
  private answersLength = 0;
  private hash: Hash | undefined;
  private unhashedCalls = "";
  private readonly earlier: Trace | undefined;

  constructor(earlier?: Trace) {
    this.earlier = earlier;
    this.seed = earlier?.seed ?? Array.from({ length: 4 }, () => Math.floor(Math.random() * 2 ** 32));
  }

  /** False once the answers have grown too long to keep. The script then cannot be replayed. */
  get isWhole(): boolean {
    return this.answersLength <= MAX_ANSWERS_LENGTH;
  }

  noteCalls(frame: string): void {
    this.unhashedCalls += frame;
    if (this.unhashedCalls.length > PIECE_LENGTH) this.hashCalls();
  }

  answer(compute: () => string): string {
    const answer = (this.isWhole && this.earlier?.answers[this.answers.length]) || compute();
    this.answersLength += answer.length;
    if (this.isWhole) this.answers.push(answer);
    else this.answers = [];
    return answer;
  }

  /** @param readings are the clock's, with commas between them. */
  toTrace(readings: string): Trace {
    const { seed, steps, answers } = this;
    return { seed, steps, clock: JSON.parse(`[${readings}]`), answers, digest: this.hashCalls().copy().digest("hex") };
  }

  /** Whether the script has done exactly what it did before. */
  hasRepeated(readings: string): boolean {
    return JSON.stringify(this.toTrace(readings)) === JSON.stringify(this.earlier);
  }

  private hashCalls(): Hash {
    this.hash ??= loadCrypto().createHash("sha256");
    this.hash.update(this.unhashedCalls);
    this.unhashedCalls = "";
    return this.hash;
  }
}
