// A script that has stopped waiting for a call takes it for failed, and may make it again. But the first goes on.
import { canonicalJson } from "@toolshape/schema-ast/internal";

const { parse } = JSON;

export interface Attempt {
  /** The JSON of the tool and its arguments. */
  request: string;
  promise: Promise<unknown>;
  /** The script's turn in which it was made, or last repeated. */
  turn: number;
  isOpen: boolean;
}

/** The calls that were open when a timer won a race. An equal call is a retry; any other equal call is meant. */
export class Retries {
  private readonly overdue = new Map<string, Attempt[]>();
  /** The turns that set up a race which a timer then won. */
  private readonly lostTurns = new Set<number>();

  /** @param open are the open calls that no earlier timeout has found open. */
  noteTimeout(turnOfRace: number, open: Attempt[]): void {
    this.lostTurns.add(turnOfRace);
    for (const attempt of open) {
      const key = keyOf(attempt.request);
      this.overdue.set(key, [...(this.overdue.get(key) ?? []), attempt]);
    }
  }

  /** The result of a call that was made with a lost race has reached nobody, so it waits for the retry. */
  noteEnd(attempt: Attempt, hasFailed: boolean): void {
    attempt.isOpen = false;
    if (this.overdue.size === 0 || (!hasFailed && this.lostTurns.has(attempt.turn))) return;
    const equal = this.equalTo(attempt.request);
    if (equal.includes(attempt)) equal.splice(equal.indexOf(attempt), 1);
  }

  /** The call that this one repeats, if any. */
  take(request: string, turn: number): Attempt | undefined {
    if (this.overdue.size === 0) return undefined;
    const equal = this.equalTo(request);
    const attempt = equal.shift();
    if (attempt?.isOpen) equal.push(Object.assign(attempt, { turn }));
    return attempt;
  }

  private equalTo(request: string): Attempt[] {
    return this.overdue.get(keyOf(request)) ?? [];
  }
}

/** The same for requests that differ only in the order of their keys. */
function keyOf(request: string): string {
  const [tool, args, marks = [], isFull = false] = parse(`[${request}]`);
  // Marks are listed in the order of the keys.
  return canonicalJson([tool, args, marks.map(canonicalJson).sort(), isFull]);
}
