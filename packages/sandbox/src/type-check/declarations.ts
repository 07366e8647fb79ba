import type { Catalog, Names } from "@toolshape/catalog";
import { LRUCache } from "lru-cache";

/** Gives every tool its `full`, at less cost than a namespace for each. */
const FULL = `interface Function {
  full<Args extends any[], Value>(this: (...args: Args) => Promise<Value>, ...args: NoInfer<Args>):
    Promise<{ value: Value; content: any[]; status?: number; headers?: Record<string, string> }>;
}`;

const MAX_KEPT_CHARACTERS = 2_000_000;

/**
 * Gives the declarations that one script needs. Only tools that it mentions are in them, however many there are.
 * Scripts that mention the same tools share one text.
 */
export function createDeclarer(catalog: Catalog): (source: string) => string {
  const kept = new LRUCache<string, string>({ maxSize: MAX_KEPT_CHARACTERS, sizeCalculation: (text) => text.length });
  return (source) => {
    const mentioned = new Set<number>();
    catalog.tools.forEach(({ name }, place) => {
      if (source.includes(name) || source.includes(catalog.identifiers[place]?.name ?? name)) mentioned.add(place);
    });
    const key = [...mentioned].join();
    const declarations = kept.get(key) ?? declare(catalog, mentioned);
    kept.set(key, declarations);
    return declarations;
  };
}

function declare(catalog: Catalog, mentioned: Set<number>): string {
  const typeOf = (names: Names): string => {
    const members = [...names].flatMap(([name, entry]) => {
      const key = JSON.stringify(String(name));
      if (typeof entry !== "number") return `${key}: ${typeOf(entry)};`;
      return mentioned.has(entry) ? `${key}: typeof ${catalog.spell(entry)};` : [];
    });
    return `{ ${members.join(" ")} }`;
  };
  // A namespace without a value in it would not be a value itself.
  const emptyNamespaces = [...catalog.byNamespace]
    .filter(([namespace, members]) => namespace && !members.some((place) => mentioned.has(place)))
    .map(([namespace]) => `declare namespace ${namespace} { const _: never; }`);
  return [
    catalog.declare(new Map([...mentioned].map((place) => [place, catalog.toolAt(place)]))),
    ...emptyNamespaces,
    FULL,
    `declare const tools: ${typeOf(catalog.names)};`,
  ].join("\n");
}
