import { groupBy } from "@toolshape/schema-ast/internal";
import { type Keywords, keywordsOf, type SchemaDocument } from "../schema-document.ts";
import type { Fix, SchemaChange } from "./edit.ts";

const REMOVAL = { code: "removed_definition", message: "Removed a definition that nothing refers to." };

export const removeDefinitions: Fix = {
  ...REMOVAL,
  edits({ document, hasIdentifiers }) {
    const pruned = hasIdentifiers ? undefined : pruneDefinitions(document);
    return pruned ? [{ path: "", replacement: pruned.schema }] : [];
  },
};

/** The schema without the definitions at its root that nothing needs, if it has any. */
export function pruneDefinitions({
  root,
  nodes,
}: SchemaDocument): { schema: Keywords; changes: SchemaChange[] } | undefined {
  const definitions = new Set(
    [root.$defs, root.definitions].flatMap((members) => [...(members?.values() ?? [])]).map(({ path }) => path),
  );
  /** The definition that holds a place, or the root. */
  const ownerOf = (path: string): string => {
    const owner = path.split("/", 3).join("/");
    return definitions.has(owner) ? owner : "";
  };
  const nodesByOwner = groupBy(nodes, ({ path }) => ownerOf(path));
  const needed = new Set([""]);
  for (const owner of needed) {
    for (const { $ref } of nodesByOwner.get(owner) ?? []) needed.add(ownerOf($ref?.target?.path ?? ""));
  }
  const changes = [...definitions].filter((path) => !needed.has(path)).map((path) => ({ path, ...REMOVAL }));
  if (changes.length === 0) return undefined;

  const schema = keywordsOf(root);
  for (const keyword of ["$defs", "definitions"] as const) {
    const kept = [...(root[keyword] ?? [])].filter(([, { path }]) => needed.has(path));
    if (kept.length > 0) schema[keyword] = Object.fromEntries(kept.map(([name, { source }]) => [name, source]));
    else if (root[keyword]) delete schema[keyword];
  }
  return { schema, changes };
}
