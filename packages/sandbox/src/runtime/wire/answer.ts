import type { Answer } from "./protocol.ts";

/** Computes something for a script, and gives the JSON of its value or of what it threw. */
export function answerWith(compute: () => unknown): string {
  let answer: Answer;
  try {
    answer = { value: compute() };
  } catch (error) {
    const { name, message } = error as Error;
    answer = { error: { name, message } };
  }
  return JSON.stringify(answer);
}
