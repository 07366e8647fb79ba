import type { Tool } from "@toolshape/schema-ast";
import { withFields } from "@toolshape/schema-ast/internal";
import { assignIdentifiers } from "@toolshape/ts-emitter";
import { adaptToolsList, type Target } from "@toolshape/validator";

type Entry = Pick<Tool, "name" | "namespace" | "description" | "identifier"> & { servedName?: string };

/** Every identifier that has been handed out. One stays taken after its tool has gone, so it never means another. */
export type NameBook = ReadonlyMap<string, Entry>;

/** The tools with the identifiers that they had before, or else with free ones, and the book with those added. */
export function pinNames(
  tools: readonly Tool[],
  target: Target | undefined,
  earlier: NameBook = new Map(),
): { tools: Tool[]; book: NameBook } {
  const book = new Map(earlier);
  const keys = keysOf(tools);
  for (const [index, { name, namespace, description, identifier }] of tools.entries()) {
    const key = keys[index] as string;
    if (!book.has(key)) book.set(key, { name, namespace, description, identifier });
  }
  const identifiers = assignIdentifiers([...book.values()].map((entry) => ({ ...entry, parameters: true })));
  for (const [index, [key, entry]] of [...book].entries()) {
    book.set(key, { ...entry, description: "", identifier: identifiers[index] });
  }
  if (target) pinAdaptedNames([...book.values()], target);
  const pinned = tools.map((tool, index) =>
    withFields(tool, { identifier: book.get(keys[index] as string)?.identifier }),
  );
  return { tools: pinned, book };
}

/** A target may rewrite the name of a tool that has no namespace. Earlier names fit and come first, so they are kept. */
function pinAdaptedNames(entries: Entry[], target: Target): void {
  const plain = entries.filter(({ namespace }) => !namespace);
  const tools = plain.map(({ name, servedName = name }) => ({ name: servedName, inputSchema: { type: "object" } }));
  const adapted = adaptToolsList({ tools }, { target }).tools;
  for (const [index, entry] of plain.entries()) entry.servedName = adapted[index]?.name;
}

/** Tools of the very same name are told apart by their order. */
function keysOf(tools: readonly Tool[]): string[] {
  const seen = new Map<string, number>();
  return tools.map(({ namespace, name }) => {
    const key = JSON.stringify([namespace, name]);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${key}${seen.get(key)}`;
  });
}
