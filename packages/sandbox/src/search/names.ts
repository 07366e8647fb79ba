import { groupBy, type ToolDefinition } from "@toolshape/schema-ast";
import { assignIdentifiers } from "@toolshape/ts-emitter";

/** Finds tools and namespaces by name. A tool is known by its place in the list. */
export class ToolNames {
  /** As a script calls each tool. */
  readonly spelled: string[];
  /** The tools of each namespace, by its identifier. Those without one stand under `undefined`. */
  readonly byNamespace: Map<string | undefined, number[]>;
  private readonly tools: readonly ToolDefinition[];
  private readonly keys: string[][];

  constructor(tools: readonly ToolDefinition[]) {
    const identifiers = assignIdentifiers(tools);
    this.tools = tools;
    this.spelled = identifiers.map(({ namespace, name }) => (namespace ? `${namespace}.${name}` : name));
    this.byNamespace = groupBy(tools.keys(), (tool) => identifiers[tool]?.namespace);
    // The most exact spelling comes first, since it decides between tools with similar names.
    this.keys = tools.map(({ namespace = "", name }, tool) => {
      const spellings = [this.spelled[tool] as string, `${namespace}.${name}`, name, identifiers[tool]?.name ?? name];
      return [...spellings, ...spellings.map(loosely)];
    });
  }

  /** The tools that a query names: with the whole of it, or with words that can only be identifiers. */
  toolsNamedBy(query: string): number[] {
    const identifiers = query.split(/[\s,]+/).filter((word) => /\w[._-]\w|[a-z][A-Z]/.test(word));
    return [query, ...identifiers].flatMap((text) => this.toolsNamed(text));
  }

  /** The tools of the namespace in `ns` or `ns.*`; for `*`, those without one. */
  toolsListedBy(query: string): number[] {
    if (query === "*") return this.byNamespace.get(undefined) ?? [];
    const wanted = loosely(query);
    return [...this.byNamespace].flatMap(([identifier, members]) => {
      const spellings = [identifier, this.tools[members[0] as number]?.namespace];
      return spellings.some((spelling) => spelling && loosely(spelling) === wanted) ? members : [];
    });
  }

  private toolsNamed(text: string): number[] {
    const wanted = [text, loosely(text), loosely(text.replace(/^tools\b/, ""))].filter(Boolean);
    return this.keys
      .map((keys, tool) => ({ tool, exactness: keys.findIndex((key) => wanted.includes(key)) }))
      .filter(({ exactness }) => exactness !== -1)
      .sort((a, b) => a.exactness - b.exactness)
      .map(({ tool }) => tool);
  }
}

function loosely(name: string): string {
  return String(name)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
