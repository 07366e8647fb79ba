// The library shrinks only what it generated, and most inputs here are edges, examples or ids.
import { stringifyJson } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";

/** Takes a simpler value for as long as one still fails. `stillFails` gives `undefined` when it will try no more. */
export async function shrink(
  start: unknown,
  stillFails: (value: unknown) => Promise<boolean | undefined>,
): Promise<unknown> {
  const tried = new Set<string>();
  const simplerFailure = async (current: unknown): Promise<unknown> => {
    for (const candidate of simplerThan(current)) {
      const text = stringifyJson(candidate);
      if (tried.has(text)) continue;
      tried.add(text);
      const fails = await stillFails(candidate);
      if (fails !== false) return fails && candidate;
    }
    return undefined;
  };
  let smallest = start;
  for (let next = await simplerFailure(start); next !== undefined; next = await simplerFailure(next)) smallest = next;
  return smallest;
}

/** The boldest first. */
function* simplerThan(value: unknown): Generator<unknown> {
  if (typeof value === "string") {
    const characters = [...value];
    yield* shorter(characters).map((each) => each.join(""));
  } else if (typeof value === "number") {
    const candidates = [0, 1, -1, Math.trunc(value), Math.trunc(value / 1000), Math.trunc(value / 2)];
    yield* candidates.filter((each) => Math.abs(each) < Math.abs(value));
  } else if (Array.isArray(value)) {
    yield* shorter(value);
    for (const [index, item] of value.entries())
      for (const simpler of simplerThan(item)) yield value.with(index, simpler);
  } else if (isObject(value)) {
    const entries = Object.entries(value);
    for (const index of entries.keys()) yield Object.fromEntries(entries.toSpliced(index, 1));
    for (const [key, member] of entries) for (const simpler of simplerThan(member)) yield { ...value, [key]: simpler };
  }
}

function shorter<Item>(items: Item[]): Item[][] {
  const half = items.length >> 1;
  const withoutOne = items.length <= 16 ? items.map((_, index) => items.toSpliced(index, 1)) : [];
  return [[], items.slice(0, 1), items.slice(0, half), items.slice(half), ...withoutOne].filter(
    ({ length }) => length < items.length,
  );
}
