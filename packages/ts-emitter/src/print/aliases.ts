import type { Type } from "../model/type.ts";

/** Estimates, in tokens, of a use of an alias and of `type Name = ;`. */
const USE_COST = 2.5;
const DECLARATION_COST = 7;

/** Which types get a name, given how often they are used, their size in tokens, and what naming them would save. */
export type AliasPolicy = (type: Type, usage: { uses: number; size: number; saving: number }) => boolean;

/** Every type under some roots, children first, and those among them that become aliases. */
export interface AliasPlan {
  types: Type[];
  aliased: Type[];
}

export function planAliases(roots: readonly Type[], deservesName: AliasPolicy): AliasPlan {
  const usages = new Map<Type, { uses: number; size: number; saving: number }>();
  const count = (type: Type): void => {
    if (type.shape.form === "atom") return;
    const usage = usages.get(type);
    if (usage) usage.uses++;
    else usages.set(type, { uses: 1, size: USE_COST, saving: 0 });
  };
  for (const root of roots) count(root);
  for (const type of usages.keys()) for (const child of type.children) count(child);

  const types = [...usages.keys()].sort((a, b) => a.id - b.id);
  const aliased = new Set<Type>();
  for (const type of types) {
    const usage = usages.get(type) as Parameters<AliasPolicy>[1];
    usage.size = type.cost;
    for (const child of type.children) usage.size += usages.get(child)?.size ?? child.cost;
    usage.saving = (usage.uses - 1) * usage.size - usage.uses * USE_COST - DECLARATION_COST;
    const onlyRenames = type.shape.form === "definition" && aliased.has(type.inner);
    if (type.isOpaque || (!onlyRenames && !type.isBlank && deservesName(type, usage))) {
      aliased.add(type);
      usage.size = USE_COST;
    }
  }
  return { types, aliased: [...aliased] };
}
