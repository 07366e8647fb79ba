import type { Tool, ToolDefinition } from "@toolshape/schema-ast";
import type { Catalog } from "../catalog.ts";
import type { Steps } from "./stepwise.ts";

const SEPARATORS = /[\s,]+/;
const IDENTIFIER = /\w[._-]\w|[a-z][A-Z]/;

/** Finds tools and namespaces by the names that a query may give them. */
export class NameLookup {
  private readonly catalog: Catalog;
  /** The tools that answer to each spelling. The most exact, 0, decides between tools with similar names. */
  private readonly bySpelling = new Map<string, { place: number; exactness: number }[]>();

  private constructor(catalog: Catalog) {
    this.catalog = catalog;
  }

  static *build(catalog: Catalog): Steps<NameLookup> {
    const lookup = new NameLookup(catalog);
    for (const [place, tool] of catalog.tools.entries()) {
      const { namespace = "", name } = tool;
      const aliases = aliasesOf(tool).flatMap((alias) => [alias, `${namespace}.${alias}`]);
      const names = [catalog.spell(place), `${namespace}.${name}`, name, catalog.identifiers[place]?.name ?? name];
      for (const [exactness, spelling] of [...names, ...aliases, ...[...names, ...aliases].map(loosely)].entries()) {
        const holders = lookup.bySpelling.get(spelling) ?? [];
        if (holders.at(-1)?.place !== place) holders.push({ place, exactness });
        lookup.bySpelling.set(spelling, holders);
      }
      yield;
    }
    return lookup;
  }

  /** The tools that a query names: with the whole of it, or with words that can only be identifiers. */
  toolsNamedBy(query: string): number[] {
    const identifiers = query.split(SEPARATORS).filter((word) => IDENTIFIER.test(word));
    const names = [query, ...identifiers].filter((text) => !text.endsWith("*"));
    return [...new Set(names.flatMap((text) => this.toolsNamed(text)))];
  }

  /** Whether a query is a list of tools' names, and says nothing else. "read file" is words, even if it is a name too. */
  isOnlyNames(query: string): boolean {
    return query.split(SEPARATORS).every((word) => IDENTIFIER.test(word) && this.toolsNamed(word).length > 0);
  }

  /** The tools of the namespace in `ns` or `ns.*`; for `*`, those without one. */
  private toolsListedBy(query: string): number[] {
    if (query === "*") return this.catalog.byNamespace.get(undefined) ?? [];
    const wanted = loosely(query);
    return [...this.catalog.byNamespace].flatMap(([identifier, members]) => {
      const spellings = [identifier, this.catalog.tools[members[0] as number]?.namespace];
      return spellings.some((spelling) => spelling && loosely(spelling) === wanted) ? members : [];
    });
  }

  /** Parts a query into the tools of each `ns.*` among its words, and its other words. */
  splitListings(query: string): { listed: number[]; rest: string } {
    const whole = this.toolsListedBy(query);
    if (whole.length > 0) return { listed: whole, rest: "" };
    const listed = new Set<number>();
    const rest = query.replace(/[^\s,]+\.\*/g, (word) => {
      const members = this.toolsListedBy(word);
      for (const place of members) listed.add(place);
      return members.length > 0 ? "" : word;
    });
    return { listed: [...listed], rest: rest.replace(/^[\s,]+|[\s,]+$/g, "") };
  }

  private toolsNamed(text: string): number[] {
    const wanted = [text, loosely(text), loosely(text.replace(/^tools\b/, ""))].filter(Boolean);
    const holders = wanted.flatMap((spelling) => this.bySpelling.get(spelling) ?? []);
    return holders.sort((a, b) => a.exactness - b.exactness || a.place - b.place).map(({ place }) => place);
  }
}

export function aliasesOf(tool: ToolDefinition): string[] {
  return (tool as Partial<Tool>).aliases ?? [];
}

function loosely(name: string): string {
  return String(name)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
