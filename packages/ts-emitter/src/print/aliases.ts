import { Kind } from "../model/kinds.ts";
import type { Type } from "../model/type.ts";
import type { TypeTable } from "../model/type-table.ts";
import { ownCost } from "./token-cost.ts";

/** Estimates, in tokens, of a use of an alias and of `type Name = ;`. */
const USE_COST = 2.5;
const DECLARATION_COST = 7;

export interface Usage {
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

/** Every type under some roots, children first, and those among them that become aliases. */
export interface AliasPlan {
  types: Type[];
  aliased: Set<Type>;
}

export function planAliases(table: TypeTable, roots: readonly Type[], policy: AliasPolicy): AliasPlan {
  const usesById = table.types.map(() => 0);
  const aliased = new Set<Type>();
  const pending = [...roots];
  for (let type = pending.pop(); type; type = pending.pop()) {
    if ((usesById[type.id] as number)++ > 0) continue;
    for (const child of type.children) pending.push(child);
    if (type.mayRecur) for (const element of eagerElementsOf(type)) aliased.add(element);
  }

  // Only a repeated type needs measuring, and what is used once inside it is measured with it.
  const sizes = new Map<Type, number>();
  const sizeOf = (type: Type): number => {
    let size = ownCost(type);
    for (const child of type.children) size += sizes.get(child) ?? sizeOf(child);
    return size;
  };
  const types = table.types.filter(({ id }) => usesById[id]);
  for (const type of types) {
    if (type.isBlank || type.children.length === 0) continue;
    const uses = usesById[type.id] as number;
    const isDefinition = type.shape.form === "definition";
    let isAliased =
      aliased.has(type) ||
      (isDefinition && (type.isOpaque || (policy.namesEveryDefinition && !aliased.has(type.inner))));
    if (!isAliased && uses > 1) {
      const size = sizeOf(type);
      sizes.set(type, size);
      const saving = (uses - 1) * size - uses * USE_COST - DECLARATION_COST;
      isAliased = !(isDefinition && aliased.has(type.inner)) && policy.deservesName(type, { size, saving });
    }
    if (isAliased) {
      aliased.add(type);
      sizes.set(type, USE_COST);
    }
  }
  return { types, aliased };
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
