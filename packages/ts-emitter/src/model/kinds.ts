import type { TypeName } from "@toolshape/schema-ast";

/** A set of JSON's six kinds of value, as bits. */
export type Kinds = number;

export const Kind = { string: 1, number: 2, boolean: 4, array: 8, object: 16, null: 32 } as const;
export const EACH_KIND: readonly Kinds[] = Object.values(Kind);
export const ALL_KINDS: Kinds = 63;

export function kindNamed(name: TypeName): Kinds {
  switch (name) {
    case "string":
      return Kind.string;
    case "object":
      return Kind.object;
    case "array":
      return Kind.array;
    case "boolean":
      return Kind.boolean;
    case "null":
      return Kind.null;
    default:
      return Kind.number;
  }
}

export function kindsNamed(names: readonly TypeName[]): Kinds {
  return names.reduce((kinds, name) => kinds | kindNamed(name), 0);
}

export function isWithin(kinds: Kinds, allowed: Kinds): boolean {
  return (kinds & ~allowed) === 0;
}
