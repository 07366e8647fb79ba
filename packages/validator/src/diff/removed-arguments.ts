// An open object still takes a property that it no longer names, but nothing reads it. So no value is lost to the
// schema, and a caller silently loses its filter or its `dry_run`.
import { appendPointer } from "@toolshape/schema-ast/internal";
import { type Key, partsOf, type Schema, unionsOf } from "../arguments/schema.ts";
import type { Case, Cases } from "./cases.ts";
import { withoutIndirection } from "./sameness.ts";

const ANY_OTHER_KEY = "\0";

/** The schemas of one value: all of `old` applied to it, and now all of one alternative do. */
interface Pair {
  place: string;
  old: Schema[];
  alternatives: Schema[][];
}

/** The places of the properties that `before` names, and `after` does not in the union members that take their calls. */
export function removedArguments(before: Schema, after: Schema, cases: Cases): Set<string> {
  const removed = new Set<string>();
  const isNew = firstSightings();
  const pending: Pair[] = [{ place: "", old: [before], alternatives: [[after]] }];
  for (const { place, old, alternatives } of pending) {
    if (!isNew([old, ...alternatives])) continue;
    for (const was of cases.of(old).filter(({ type }) => type === "object" || type === "array")) {
      const successors = alternatives
        .flatMap((schemas) => cases.of(schemas, was))
        .filter((both) => !cases.areDisjoint([], both))
        .map((both): Case => ({ ...both, parts: both.parts.slice(was.parts.length) }));
      // Where nothing takes these values any more, the arguments have narrowed, which is reported as that.
      if (successors.length === 0) continue;
      const stillNamed = namesIn(successors.flatMap(({ parts }) => parts));
      for (const [step, key] of membersOf(was)) {
        const schemas = cases.schemasAt(was, key);
        if (typeof key === "string" && key !== ANY_OTHER_KEY && !stillNamed.has(key)) {
          if (cases.of(schemas).length > 0) removed.add(place + step);
        } else {
          const now = successors.map((successor) => cases.schemasAt(successor, key));
          pending.push({ place: place + step, old: schemas, alternatives: now });
        }
      }
    }
  }
  return removed;
}

/** Each step of a pointer into a case's members, with a key that it applies to. */
function membersOf({ type, parts }: Case): [step: string, key: Key][] {
  if (type === "object") {
    const named = Array.from(namesIn(parts), (name): [string, Key] => [appendPointer("/properties", name), name]);
    return [...named, ["/additionalProperties", ANY_OTHER_KEY]];
  }
  const tupleLength = Math.max(0, ...parts.map(({ prefixItems = [] }) => prefixItems.length));
  const leading = Array.from({ length: tupleLength }, (_, index): [string, Key] => [`/prefixItems/${index}`, index]);
  return [...leading, ["/items", tupleLength]];
}

/** Those that are named under a condition count too. */
function namesIn(parts: Schema[]): Set<string> {
  const conditional = new Set(parts.flatMap((part) => [part.then ?? [], part.else ?? []].flat()));
  for (const schema of conditional) {
    for (const inner of [...partsOf(schema), ...unionsOf(schema).flat(), schema.then, schema.else]) {
      if (inner) conditional.add(inner);
    }
  }
  return new Set([...parts, ...conditional].flatMap(({ properties = {} }) => Object.keys(properties)));
}

/** A definition is compared at the first place that uses it, since those can be endless. */
function firstSightings(): (groups: Schema[][]) => boolean {
  const ids = new Map<Schema, number>();
  const idOf = (schema: Schema): number => ids.get(schema) ?? ids.set(schema, ids.size).size - 1;
  const seen = new Set<string>();
  return (groups) => {
    const texts = groups.map((schemas) => [...new Set(schemas.map(withoutIndirection).map(idOf))].join());
    const key = [...new Set(texts)].join(";");
    return !seen.has(key) && Boolean(seen.add(key));
  };
}
