import { Kind } from "../model/kinds.ts";
import type { Type } from "../model/type.ts";
import type { TypeTable } from "../model/type-table.ts";
import { ownCost } from "./token-cost.ts";

/** Estimates, in tokens, of a use of an alias and of `type Name = ;`. */
const USE_COST = 2.5;
const DECLARATION_COST = 7;

interface Usage {
  /** In tokens. */
  size: number;
  /** The tokens that an alias would save. */
  saving: number;
}

export interface AliasPolicy {
  /** Whether a definition keeps its name though it is used only once. */
  namesEveryDefinition: boolean;
  /** Asked of each type that is used more than once. */
  deservesName(type: Type, usage: Usage): boolean;
}

/** A type that is printed in any case, and what it is the type of. */
export interface Root {
  type: Type;
  name: string;
  isResult?: boolean;
}

/** Every type under some roots, children first, and those among them that become aliases. */
export interface AliasPlan {
  roots: readonly Root[];
  types: Type[];
  aliased: Set<Type>;
}

export function planAliases(table: TypeTable, roots: readonly Root[], policy: AliasPolicy): AliasPlan {
  const usesById = countUses(table, roots);
  const types = table.types.filter(({ id }) => usesById[id]);
  const aliased = new Set<Type>();
  // Only a repeated type needs measuring, and what is used once inside it is measured with it.
  const costsById = new Array<number>(usesById.length).fill(0);
  const alias = (type: Type): void => {
    aliased.add(type);
    costsById[type.id] = USE_COST;
  };
  const sizeOf = (type: Type): number => {
    let size = ownCost(type);
    for (const child of type.children) size += costsById[child.id] || sizeOf(child);
    return size;
  };
  const needsName = (type: Type, uses: number): boolean => {
    if (type.shape.form === "definition") {
      // A second name for what has one already would be of no use.
      if (type.isOpaque || aliased.has(type.inner)) return type.isOpaque;
      if (policy.namesEveryDefinition) return true;
    }
    if (uses === 1) return false;
    const size = sizeOf(type);
    costsById[type.id] ||= size;
    return policy.deservesName(type, { size, saving: (uses - 1) * size - uses * USE_COST - DECLARATION_COST });
  };
  for (const type of types) if (type.mayRecur) eagerElementsOf(type).forEach(alias);
  for (const type of types) {
    if (!type.isBlank && type.children.length > 0 && needsName(type, usesById[type.id] as number)) alias(type);
  }
  return { roots, types, aliased };
}

/** How often each type stands in another or as a root, by id. */
function countUses(table: TypeTable, roots: readonly Root[]): number[] {
  const usesById = new Array<number>(table.types.length).fill(0);
  const reached: Type[] = [];
  const use = (type: Type): void => {
    if ((usesById[type.id] as number)++ === 0) reached.push(type);
  };
  for (const { type } of roots) use(type);
  for (const { children } of reached) for (const child of children) use(child);
  return usesById;
}

/**
 * The compiler resolves an array inside a tuple's optional or rest element at once, and calls a recursion through it
 * circular. Behind an alias it waits.
 */
function eagerElementsOf({ shape, children }: Type): Type[] {
  if (shape.form !== "array" || shape.elements.length === 0) return [];
  return children
    .slice(shape.required)
    .filter(({ mayRecur, kinds, core }) => mayRecur && kinds & Kind.array && !core.isOpaque);
}
