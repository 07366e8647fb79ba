import { toIdentifier } from "../identifiers.ts";
import type { Type } from "../model/type.ts";
import type { AliasPlan } from "./aliases.ts";
import type { NameRegistry } from "./name-registry.ts";
import { commonName, singular, wordsOf } from "./words.ts";

/** How many types are visited in search of the places that use one. */
const MAX_VISITED = 40;

/** A place that holds a type, and what the type could be called after it. */
interface Place {
  name: string;
  /** The object whose property it is. */
  owner?: Type;
}

/** A distinct name for each alias. Those that an author gave go first. */
export function nameAliases(
  plan: AliasPlan,
  registry: NameRegistry,
  suffixOf: (type: Type) => string = () => "",
): Map<Type, string> {
  const names = new Map<Type, string>();
  if (plan.aliased.size === 0) return names;
  const namer = new AliasNamer(plan);
  const authored = [...plan.aliased].flatMap((type) => {
    const name = namer.authoredName(type);
    return name ? { type, name: toIdentifier(name) } : [];
  });
  // An API's component often has one shape in requests and another in answers. The answer's keeps the name.
  const inResults = authored.length > 1 ? typesInResults(plan) : new Set<Type>();
  const resultNames = new Set(authored.filter(({ type }) => inResults.has(type)).map(({ name }) => name));
  for (const { type, name } of authored) {
    const isInputForm = !inResults.has(type) && resultNames.has(name);
    names.set(type, registry.claim(name + (isInputForm ? "Input" : "") + suffixOf(type)));
  }
  for (const type of plan.aliased) {
    if (names.has(type)) continue;
    const name = namer.suggest(type) + suffixOf(type);
    names.set(type, registry.claim(registry.isFree(name) ? name : namer.ownerName(type) + name));
  }
  return names;
}

function typesInResults({ roots }: AliasPlan): Set<Type> {
  const types = new Set(roots.filter(({ isResult }) => isResult).map(({ type }) => type));
  for (const { children } of types) for (const child of children) types.add(child);
  return types;
}

/** Names types in PascalCase: as their authors did, or else after the properties and the roots that hold them. */
class AliasNamer {
  /** By id, and only for the types that are or hold an alias. */
  private readonly parents: (Type[] | undefined)[];
  private readonly places: (Place[] | undefined)[];

  constructor({ roots, types, aliased }: AliasPlan) {
    const size = (types.at(-1)?.id ?? 0) + 1;
    this.parents = new Array(size);
    this.places = new Array(size);
    const holdsAlias = ({ id }: Type): boolean => this.parents[id] !== undefined;
    const watch = ({ id }: Type): void => {
      this.parents[id] = [];
      this.places[id] = [];
    };
    aliased.forEach(watch);
    for (const type of types) if (type.mayRecur || type.children.some(holdsAlias)) watch(type);

    for (const { type, name } of roots) append(this.places, type, { name });
    for (const parent of types.filter(holdsAlias)) {
      const { shape } = parent;
      if (shape.form === "object") {
        for (const { name, type } of shape.properties) append(this.places, type, { name, owner: parent });
        if (shape.others) append(this.parents, shape.others, parent);
      } else for (const child of parent.children) append(this.parents, child, parent);
    }
  }

  suggest(type: Type): string {
    return toIdentifier(this.authoredName(type) ?? commonName(this.placesOf(type).map(({ name }) => name)));
  }

  /** What tells a type from its namesakes: `Event` for the `body` of an `event`. */
  ownerName(type: Type): string {
    const owner = this.placesOf(type).find((place) => place.owner)?.owner;
    return owner ? this.suggest(owner).replace(/(?<=.)(?:Args|Result)$/, "") : "";
  }

  authoredName(type: Type): string | undefined {
    const candidates = [type];
    for (const { id, shape } of candidates) {
      if (shape.form === "definition" && shape.name) return wordsOf(shape.name).join("") || undefined;
      if (candidates.length > MAX_VISITED) break;
      for (const parent of this.parents[id] ?? []) if (parent.isWrapper) candidates.push(parent);
    }
    return undefined;
  }

  private placesOf(type: Type): Place[] {
    const places: Place[] = [];
    const holders = [{ holder: type, isItem: false }];
    for (let index = 0; index < Math.min(holders.length, MAX_VISITED); index++) {
      const { holder, isItem } = holders[index] as (typeof holders)[number];
      const { id, shape } = holder;
      const own = shape.form === "definition" && shape.name ? [{ name: shape.name }] : this.places[id];
      for (const place of own ?? []) places.push(isItem ? { ...place, name: singular(place.name) } : place);
      for (const parent of this.parents[id] ?? []) {
        const isCollection = parent.shape.form === "array" || parent.shape.form === "object";
        // A recursive type is not named as an item of itself.
        if (parent !== type) holders.push({ holder: parent, isItem: isItem || isCollection });
      }
    }
    return places.slice(0, MAX_VISITED);
  }
}

function append<Entry>(lists: (Entry[] | undefined)[], { id }: Type, entry: Entry): void {
  const list = lists[id];
  if (list && list.length < MAX_VISITED) list.push(entry);
}
