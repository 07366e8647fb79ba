import { groupBy, type ToolDefinition } from "@toolshape/schema-ast";
import { assignIdentifiers, generateToolTypes } from "@toolshape/ts-emitter";

/** A member of `tools`, or of a namespace: where it is found, and what the script must write to get there. */
interface Member {
  identifier: string;
  original: string;
}

/** Gives the declarations that one script needs. Only tools that it mentions are in them, however many there are. */
export function createDeclarations(tools: readonly ToolDefinition[]): (source: string) => string {
  const entries = assignIdentifiers(tools).map(({ namespace, name }, index) => {
    const tool = tools[index] as ToolDefinition;
    return { index, namespace, originalNamespace: tool.namespace, identifier: name, original: tool.name };
  });
  const namespaces = groupBy(entries, (entry) => entry.namespace);

  return (source) => {
    const isMentioned = ({ identifier, original }: Member): boolean =>
      source.includes(identifier) || source.includes(original);
    const mentioned = new Set(entries.filter(isMentioned).map((entry) => entry.index));
    const lines = [generateToolTypes(tools, { only: (_, index) => mentioned.has(index) })];
    const topLevel: (Member & { type: string })[] = [];
    for (const [namespace, all] of namespaces) {
      const prefix = namespace === undefined ? "" : `${namespace}.`;
      const members = all
        .filter((entry) => mentioned.has(entry.index))
        .map((entry) => ({ ...entry, type: `typeof ${prefix}${entry.identifier}` }));
      if (namespace === undefined) {
        for (const member of members) topLevel.push(member);
        continue;
      }
      // A namespace without a value in it would not be a value itself.
      if (members.length === 0) lines.push(`declare namespace ${namespace} { const _: never; }`);
      topLevel.push({ identifier: namespace, original: String(all[0]?.originalNamespace), type: objectType(members) });
    }
    return [...lines, `declare const tools: ${objectType(topLevel)};`].join("\n");
  };
}

/** Each member under both its names. Where one's original name is another's identifier, the identifier wins. */
function objectType(members: (Member & { type: string })[]): string {
  const types = new Map([
    ...members.map(({ original, type }) => [String(original), type] as const),
    ...members.map(({ identifier, type }) => [identifier, type] as const),
  ]);
  return `{ ${[...types].map(([name, type]) => `${JSON.stringify(name)}: ${type};`).join(" ")} }`;
}
