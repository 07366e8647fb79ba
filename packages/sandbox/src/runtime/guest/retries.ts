// A script that has stopped waiting for a call takes it for failed, and may make it again. But the first goes on.
// Nothing tells such a retry from a second write that is meant, so the host refuses both, and says why.
import { canonicalJson } from "@toolshape/schema-ast/internal";

const { parse } = JSON;

export interface Attempt {
  /** The JSON of the tool and its arguments. */
  request: string;
  /** The script's turn in which it was made. */
  turn: number;
}

/** The calls that were open when a timer won a race, for as long as the script may not know their outcome. */
export class Retries {
  private readonly overdue = new Map<string, { attempts: Set<Attempt>; wasRepeated: boolean }>();
  /** The turns that set up a race which a timer then won. */
  private readonly lostTurns = new Set<number>();

  /** @param open are the open calls that no earlier timeout has found open. */
  noteTimeout(turnOfRace: number, open: Attempt[]): void {
    this.lostTurns.add(turnOfRace);
    for (const attempt of open) {
      const key = keyOf(attempt.request);
      const equal = this.overdue.get(key) ?? { attempts: new Set(), wasRepeated: false };
      equal.attempts.add(attempt);
      this.overdue.set(key, equal);
    }
  }

  /** A result has reached nobody if its call was made with a lost race, or has been repeated since. */
  noteEnd(attempt: Attempt, hasFailed: boolean): void {
    if (this.overdue.size === 0) return;
    const key = keyOf(attempt.request);
    const equal = this.overdue.get(key);
    if (!equal || (!hasFailed && (equal.wasRepeated || this.lostTurns.has(attempt.turn)))) return;
    equal.attempts.delete(attempt);
    if (equal.attempts.size === 0) this.overdue.delete(key);
  }

  isRepeat(request: string): boolean {
    const equal = this.overdue.size > 0 && this.overdue.get(keyOf(request));
    if (equal) equal.wasRepeated = true;
    return Boolean(equal);
  }
}

/** The same for requests that differ only in the order of their keys. */
function keyOf(request: string): string {
  const [tool, args, marks = []] = parse(`[${request}]`);
  // Marks are listed in the order of the keys.
  return canonicalJson([tool, args, marks.map(canonicalJson).sort()]);
}
