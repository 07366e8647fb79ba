// A value crosses the wire as plain JSON. What JSON cannot say of a place in it travels beside it, as a mark.

export type Path = readonly (string | number)[];

/**
 * - `bigint`, `number`: the place holds one as a string, such as `"NaN"`, or holds a number beyond 2^53.
 * - `rounded`: a number that the script was given with more digits, or a value that holds the one beside the mark.
 * - `date`: an invalid date.
 * - `json`: a text that the script gets parsed.
 * - `text`: such a parsed value, with the text that it stands for.
 * - `lossy`: the script knows that these arguments have U+FFFD.
 * - `wrapper`: an object that only wraps the tool's text, such as `{ content: text }`.
 */
export type Mark =
  | [path: Path, kind: "bigint" | "number" | "rounded" | "date" | "json" | "lossy" | "wrapper"]
  | [Path, "text" | "rounded", text: string];

export interface MarkedJson {
  /** `undefined` for `undefined`. */
  json: string | undefined;
  marks?: Mark[];
}

/** Replaces the value at each marked place, within the root itself, and gives the root. */
export function applyMarks(
  root: unknown,
  marks: readonly Mark[],
  revive: (value: unknown, mark: Mark) => unknown,
): unknown {
  const top = { root };
  for (const mark of marks) {
    let holder: Record<string | number, unknown> = top;
    let key: string | number = "root";
    for (const next of mark[0]) {
      holder = holder[key] as typeof holder;
      key = next;
      // A script can forge marks, and must not reach a prototype of the host's with one.
      if (!Object.hasOwn(holder, key)) throw new TypeError("a mark points at nothing");
    }
    holder[key] = revive(holder[key], mark);
  }
  return top.root;
}

/** The marks of a value, once it stands at this place in another. */
export function marksBelow(place: Path, marks: readonly Mark[] = []): Mark[] {
  return marks.map(([path, ...rest]) => [[...place, ...path], ...rest] as Mark);
}

/** False also for NaN and the infinities. */
export function isOrdinaryNumber(value: number): boolean {
  return value <= Number.MAX_SAFE_INTEGER && value >= Number.MIN_SAFE_INTEGER;
}
