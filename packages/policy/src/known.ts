// Whether a pattern that guards tools names any, while some servers' tools may not be known yet.
import type { ToolDefinition } from "@toolshape/schema-ast";
import { closest } from "fastest-levenshtein";
import { mayReach, namesServer } from "./namespaces.ts";
import { nearestName, ToolMatcher } from "./patterns.ts";

/** What is known of the tools that guards are for. */
export interface Known {
  tools: readonly ToolDefinition[];
  /** The servers whose tools are not known yet. */
  awaited?: readonly { namespace?: string; isPerUser?: boolean }[];
}

/** The part of a connection to servers that tells of their tools. Any change makes `tools` a new array. */
export interface Servers {
  tools: readonly ToolDefinition[];
  usersTools: readonly ToolDefinition[];
  servers: readonly { namespace?: string; excluded?: readonly string[] }[];
  down: NonNullable<Known["awaited"]>;
  unusable?: readonly string[];
}

export function knownOn({ tools, usersTools, servers, down, unusable = [] }: Servers): Known {
  // It is no slip to name a tool that an entry leaves out already.
  const leftOut = servers.flatMap(({ namespace, excluded = [] }) => excluded.map((name) => ({ name, namespace })));
  // A per-user server counts as down, but its tools are known once a user has connected.
  const unseen = down.filter(({ namespace }) => !usersTools.some((tool) => tool.namespace === namespace));
  return {
    tools: [...tools, ...(leftOut as ToolDefinition[]), ...usersTools],
    awaited: [...unseen, ...unusable.map((namespace) => ({ namespace }))],
  };
}

/** One that begins with `*` may be meant for tools that come and go. */
export function mustMatch(pattern: string): boolean {
  return !pattern.startsWith("*");
}

export class KnownNames {
  readonly matcher: ToolMatcher<ToolDefinition>;
  private readonly tools: Known["tools"];
  private readonly awaited: NonNullable<Known["awaited"]>;

  constructor({ tools, awaited = [] }: Known) {
    this.matcher = new ToolMatcher(tools);
    this.tools = tools;
    this.awaited = awaited;
  }

  /** Nobody may ever connect a per-user server, so only a pattern that names that server can wait for it. */
  private mayCome(pattern: string, prefix?: string): boolean {
    return this.awaited.some(
      ({ namespace, isPerUser }) =>
        prefix !== undefined ||
        (isPerUser && namespace ? namesServer(pattern, namespace) : mayReach(pattern, namespace)),
    );
  }

  /** Whether no server that is awaited could add to the pattern's tools. */
  isComplete(pattern: string, prefix?: string): boolean {
    return !this.awaited.some(({ namespace }) => prefix !== undefined || mayReach(pattern, namespace));
  }

  isUnmatched(pattern: string, prefix?: string): boolean {
    return mustMatch(pattern) && this.matcher.restricted(pattern, prefix).length === 0;
  }

  /** What to say of a pattern that can match nothing, and patterns of the tools that it may have been meant for. */
  misspelling(pattern: string, prefix?: string): { message: string; unguarded: string[] } | undefined {
    if (!this.isUnmatched(pattern, prefix) || this.mayCome(pattern, prefix)) return undefined;
    const names = [nearestName(pattern, this.matcher), this.withNearestNamespace(pattern)].flatMap(
      (name) => name ?? [],
    );
    const owner = this.awaited.find(({ namespace }) => mayReach(pattern, namespace))?.namespace;
    const sentences = [
      `${pattern || '""'} matches no tool.`,
      names.length > 0 && `Did you mean ${closest(pattern, names)}?`,
      owner && `For a tool of ${owner}, write ${owner}.${pattern}.`,
    ];
    const unguarded = [...new Set(this.tools.map(({ namespace }) => namespace))]
      .filter((namespace) => prefix !== undefined || mayReach(pattern, namespace))
      .map((namespace) => (namespace ? `${namespace}.*` : "*"));
    return { message: sentences.filter(Boolean).join(" "), unguarded };
  }

  private withNearestNamespace(pattern: string): string | undefined {
    const [lead] = /^[^.]+(?=\.)/.exec(pattern) ?? [];
    const namespaces = [...this.tools, ...this.awaited].flatMap(({ namespace }) => namespace || []);
    if (!lead || namespaces.length === 0 || namespaces.includes(lead)) return undefined;
    return closest(lead, namespaces) + pattern.slice(lead.length);
  }
}
