import { type McpToolDefinition, stringifyJson } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";

const FREE_MEGABYTES = 4;
const MAX_GROWTH = 20;

/**
 * For a command that prints a whole list. An API's document says each schema once, but each tool must carry all that it
 * refers to, so interlinked schemas multiply.
 * @throws if such repeats make a large list many times the size of what it says.
 */
export function assertPrintable(definitions: readonly McpToolDefinition[]): void {
  const sizes = new Map<unknown, number>();
  let total = 0;
  for (const part of definitions.flatMap(partsOf)) {
    if (!sizes.has(part)) sizes.set(part, stringifyJson(part)?.length ?? 0);
    total += sizes.get(part) as number;
  }
  const distinct = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  if (total <= FREE_MEGABYTES * 1e6 || total <= MAX_GROWTH * distinct) return;
  throw new Error(
    `The tool list would take ${Math.round(total / 1e6)} MB, since each tool repeats the schemas that it shares with ` +
      `others. Above ${FREE_MEGABYTES} MB, a list may be at most ${MAX_GROWTH} times its size without the repeats. ` +
      "Pass --no-output-schemas, or use a document with fewer operations.",
  );
}

/** Tools share the very objects of their `$defs`. */
function partsOf(definition: McpToolDefinition): unknown[] {
  return [definition?.inputSchema, definition?.outputSchema].flatMap((schema) => {
    if (!isObject(schema) || !isObject(schema.$defs)) return [schema];
    const { $defs, ...root } = schema;
    return [root, ...Object.values($defs)];
  });
}
