import type { Catalog } from "@toolshape/catalog";
import { asDeclared, indexOfTools, instructionsOf } from "@toolshape/catalog";
import { generateToolTypes, type ToolTypesOptions } from "@toolshape/ts-emitter";
import { prompts } from "../prompts.ts";

/** Near enough for declarations under today's tokenizers, and it needs none of them. */
const CHARACTERS_PER_TOKEN = 4;
const INSTRUCTION_CHARACTERS = { each: 2000, all: 8000 };

const HOW_TO_SEARCH = `There are too many tools to declare here. Before you call one, read its declaration: \
\`return searchTools("query").declarations\`. ${prompts.query}`;

/**
 * The declarations if they fit the budget, or else an index in half of it. It holds no learned type: a chat server makes
 * the tool anew for each request, and a description that changed between two would void the provider's prompt cache.
 */
export function describeTools(
  catalog: Catalog,
  maxTokens: number,
  onDiagnostic: ToolTypesOptions["onDiagnostic"],
): string {
  const room = maxTokens * CHARACTERS_PER_TOKEN;
  const declarations = generateToolTypes(
    catalog.tools.map((tool) => asDeclared(tool)),
    { onDiagnostic },
  );
  const tools =
    declarations.length <= room
      ? ["The script can call these tools:", declarations]
      : [HOW_TO_SEARCH, indexOfTools(catalog, room / 2)];
  const instructions = instructionsOf(catalog, catalog.tools.keys(), INSTRUCTION_CHARACTERS);
  return [prompts.script, ...instructions, ...tools].join("\n\n").trimEnd();
}
