import { ParserError, parseSchema, type ToolDefinition, walk } from "@toolshape/schema-ast";
import { inputSchemaOf } from "@toolshape/schema-ast/internal";
import { firstSentence } from "../lines.ts";
import type { Field } from "./bm25.ts";
import { aliasesOf } from "./names.ts";
import { createTermReader } from "./words.ts";

export const FIELDS = {
  name: { weight: 4, lengthNormalization: 0.5 },
  /** The initials of each two neighbouring words in the name: `pr` for `pull_request`. */
  initials: { weight: 1, lengthNormalization: 0 },
  aliases: { weight: 2, lengthNormalization: 0.5 },
  namespace: { weight: 2, lengthNormalization: 0 },
  summary: { weight: 3, lengthNormalization: 0.5 },
  description: { weight: 1, lengthNormalization: 0.6 },
  parameterNames: { weight: 1, lengthNormalization: 0.6 },
  parameterTexts: { weight: 0.5, lengthNormalization: 0.6 },
} satisfies Record<string, Field>;

export type ToolDocument = Record<keyof typeof FIELDS, string[]>;

/** For each field. A description says what its tool is for well within this. */
const MAX_INDEXED_CHARACTERS = 8000;

/** Gives what is searched of a tool, as terms. */
export function createDocumentReader(): (tool: ToolDefinition) => ToolDocument {
  const read = createTermReader();
  const termsOf = (...texts: unknown[]): string[] => read(texts.join(" ").slice(0, MAX_INDEXED_CHARACTERS));

  return (tool) => {
    const { names, texts } = parametersOf(tool);
    const name = termsOf(tool.name);
    return {
      name,
      initials: name.slice(1).map((term, before) => `${name[before]?.[0]}${term[0]}`),
      aliases: termsOf(...aliasesOf(tool)),
      namespace: termsOf(tool.namespace),
      summary: termsOf(tool.title ?? tool.annotations?.title, firstSentence(tool.description)),
      description: termsOf(tool.description),
      parameterNames: termsOf(names),
      parameterTexts: termsOf(texts),
    };
  };
}

function parametersOf(tool: ToolDefinition): { names: string[]; texts: string[] } {
  const names: string[] = [];
  const texts: string[] = [];
  try {
    walk(parseSchema(inputSchemaOf(tool)), (node) => {
      for (const name of node.properties?.keys() ?? []) names.push(name);
      for (const value of node.enum ?? []) if (typeof value === "string") names.push(value);
      if (node.description) texts.push(node.description);
    });
  } catch (error) {
    // The tool is still found by its name and description.
    if (!(error instanceof ParserError)) throw error;
  }
  return { names, texts };
}
