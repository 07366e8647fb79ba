import type { Catalog, Names } from "@toolshape/catalog";
import { generateToolTypes } from "@toolshape/ts-emitter";

/** Gives every tool its `full`, at less cost than a namespace for each. */
const FULL = `interface Function {
  full<Args extends any[], Value>(this: (...args: Args) => Promise<Value>, ...args: NoInfer<Args>):
    Promise<{ value: Value; content: any[]; status?: number; headers?: Record<string, string> }>;
}`;

/** The declarations that one script needs. Only tools that it mentions are in them, however many there are. */
export function declarationsFor(catalog: Catalog, source: string): string {
  const isMentioned = catalog.tools.map(
    ({ name }, place) => source.includes(name) || source.includes(catalog.identifiers[place]?.name ?? name),
  );
  const typeOf = (names: Names): string => {
    const members = [...names].flatMap(([name, entry]) => {
      const key = JSON.stringify(String(name));
      if (typeof entry !== "number") return `${key}: ${typeOf(entry)};`;
      return isMentioned[entry] ? `${key}: typeof ${catalog.spell(entry)};` : [];
    });
    return `{ ${members.join(" ")} }`;
  };
  // A namespace without a value in it would not be a value itself.
  const emptyNamespaces = [...catalog.byNamespace]
    .filter(([namespace, members]) => namespace && !members.some((place) => isMentioned[place]))
    .map(([namespace]) => `declare namespace ${namespace} { const _: never; }`);
  return [
    generateToolTypes(catalog.tools, { only: (_, place) => isMentioned[place] === true }),
    ...emptyNamespaces,
    FULL,
    `declare const tools: ${typeOf(catalog.names)};`,
  ].join("\n");
}
