import type { Tool } from "@toolshape/schema-ast";
import { assignIdentifiers } from "@toolshape/ts-emitter";
import { closest } from "fastest-levenshtein";

export type Named = Pick<Tool, "name" | "namespace" | "identifier" | "aliases">;

interface Spelled<T> {
  tool: T;
  /** What its source calls it. */
  own: string[];
  /** Those, and what a script calls it. */
  bare: string[];
  /** Those, each also after its namespace. */
  all: string[];
}

type Spell = (spelled: Spelled<Named>) => string[];

/**
 * Tells which tools of a list a pattern means. A pattern is a whole name, in which `*` stands for any text and `?` for
 * one character, or several between commas.
 */
export class ToolMatcher<T extends Named> {
  private readonly tools: readonly T[];
  private readonly entry: { name?: string } | undefined;
  private spellings: Spelled<T>[] | undefined;

  /** @param entry is given for the patterns in one server's entry. Its name stands in where tools have no namespace. */
  constructor(tools: readonly T[], entry?: { name?: string }) {
    this.tools = tools;
    this.entry = entry;
  }

  /** Made for the first pattern, since most lists meet none. */
  get spelled(): Spelled<T>[] {
    if (this.spellings) return this.spellings;
    const { tools, entry } = this;
    const inNamespace = (tool: T): Named => ({ ...tool, name: tool.name, namespace: tool.namespace ?? entry?.name });
    const identifiers = assignIdentifiers(tools.map(inNamespace));
    this.spellings = tools.map((tool, at) => ({ tool, ...spellingsOf(inNamespace(tool), identifiers[at]) }));
    return this.spellings;
  }

  /**
   * For a pattern that lets tools through.
   * @param prefix stands before each name, as in a client's list of all servers' tools.
   */
  granted(patterns: string, prefix?: string): T[] {
    return readings(patterns).flatMap((pattern) => {
      const [own, all] = this.spellingsFor(pattern, prefix);
      if (!this.entry) return this.matching(pattern, all, "i");
      // An entry grants no more than it does in its own client, which knows one spelling and minds its case.
      const found = this.matching(pattern, own);
      return found.length > 0 ? found : this.matching(pattern, all);
    });
  }

  /** For a pattern that excludes tools or asks for approval. To be safe, `delete_all` also holds for `deleteAll`. */
  restricted(patterns: string, prefix?: string): T[] {
    return readings(patterns).flatMap((pattern) => {
      const [own, all] = this.spellingsFor(pattern, prefix);
      const near = [own, all].flatMap((spell) =>
        this.matching(pattern, spell).length > 0 ? [] : this.where(spell, isSpelledLike(pattern)),
      );
      return [...this.matching(pattern, all, "i"), ...near];
    });
  }

  private spellingsFor(pattern: string, prefix: string | undefined): [own: Spell, all: Spell] {
    if (prefix !== undefined) {
      const prefixed: Spell = ({ tool }) => [prefix + tool.name, asClientsSpell(prefix + tool.name)];
      return [prefixed, prefixed];
    }
    // In the entry "files", `file*` does not mean every tool.
    const isBare = this.entry && !/\.|__/.test(pattern);
    return [({ own }) => own, ({ bare, all }) => (isBare ? bare : all)];
  }

  private matching(pattern: string, spell: Spell, flags = ""): T[] {
    const source = pattern
      .replace(/[$()+.[\\\]^{|}]/g, "\\$&")
      .replaceAll("?", ".")
      .replace(/\*+/g, ".*");
    const expression = new RegExp(`^${source}$`, `su${flags}`);
    return this.where(spell, (name) => expression.test(name));
  }

  private where(spell: Spell, test: (name: string) => boolean): T[] {
    return this.spelled.filter((spelled) => spell(spelled).some(test)).map(({ tool }) => tool);
  }
}

/** The patterns between a value's commas. An empty value is most likely an unset variable, so it stays, to be reported. */
export function splitPatterns(value: string): string[] {
  const patterns = value.split(",").flatMap((pattern) => pattern.trim() || []);
  return patterns.length > 0 ? patterns : [""];
}

/** The name that is most like a pattern without `*`. */
export function nearestName(pattern: string, { spelled }: ToolMatcher<Named>): string | undefined {
  if (pattern === "" || pattern.includes("*") || spelled.length === 0) return undefined;
  if (spelled.some(({ tool }) => tool.namespace?.toLowerCase() === pattern.toLowerCase())) return `${pattern}.*`;
  const names = new Map(spelled.flatMap(({ all }) => all.map((name) => [name.toLowerCase(), name])));
  return names.get(closest(pattern.toLowerCase(), [...names.keys()]));
}

/** A comma may also be part of a name. */
function readings(value: string): string[] {
  return [...new Set([value, ...splitPatterns(value)])];
}

function spellingsOf(
  { name, namespace, aliases = [] }: Named,
  identifier: Named["identifier"],
): Omit<Spelled<Named>, "tool"> {
  const own = [String(name), ...aliases];
  const bare = [...new Set([...own, identifier?.name ?? String(name)])];
  if (!namespace) return { own, bare, all: bare };
  const namespaces = [...new Set([namespace, identifier?.namespace ?? namespace])];
  const qualified = namespaces.flatMap((prefix) => bare.map((member) => `${prefix}.${member}`));
  const exposed = `${namespace}__${name}`;
  return { own, bare, all: [...qualified, ...bare, exposed, asClientsSpell(exposed)] };
}

function isSpelledLike(pattern: string): (name: string) => boolean {
  const wanted = letters(pattern);
  return (name) => letters(name) === wanted;
}

export function asClientsSpell(name: string): string {
  return name.replace(/[^\w-]/g, "_");
}

/** What is left of a name without case and punctuation. */
export function letters(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_.,-]/g, "");
}
