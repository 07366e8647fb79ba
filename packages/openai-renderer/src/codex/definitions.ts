import { localPointer } from "./pointers.ts";
import { DEFINITION_TABLES, type Shape } from "./shape.ts";

type DefinitionName = [table: (typeof DEFINITION_TABLES)[number], name: string];

/** The definition of the root that a reference leads to, or into. */
export function definitionNamed(reference: string | undefined): DefinitionName | undefined {
  const [table, name] = localPointer(reference) ?? [];
  return (table === "$defs" || table === "definitions") && name !== undefined ? [table, name] : undefined;
}

/** Removes the root's definitions that no reference reaches. They then neither count nor break the schema. */
export function pruneDefinitions(root: Shape): void {
  if (!root.$defs && !root.definitions) return;
  const reached = new Set<Shape>();
  const reach = (reference: string | undefined): void => {
    const named = definitionNamed(reference);
    const definition = named && root[named[0]]?.get(named[1]);
    if (definition) reached.add(definition);
  };
  const reachFrom = (shape: Shape): void => {
    reach(shape.reference);
    for (const child of shape.children()) reachFrom(child);
  };
  reachFrom(root);
  for (const definition of reached) if (!definition.isEmptied) forEachWrittenReference(definition.node.source, reach);

  for (const keyword of DEFINITION_TABLES) {
    const kept = [...(root[keyword] ?? [])].filter(([, definition]) => reached.has(definition));
    root[keyword] = kept.length > 0 ? new Map(kept) : undefined;
  }
}

// Within a definition Codex takes any `$ref` for a use, even under a keyword that it goes on to discard.
function forEachWrittenReference(value: unknown, visit: (reference: string) => void): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, member] of Object.entries(value)) {
    if (key === "$ref" && typeof member === "string") visit(member);
    else forEachWrittenReference(member, visit);
  }
}
