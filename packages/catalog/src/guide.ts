import type { Diagnostic, Tool, ToolAuth } from "@toolshape/schema-ast";
import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import { generateToolTypes } from "@toolshape/ts-emitter";
import { asDeclared } from "./as-declared.ts";
import type { Catalog } from "./catalog.ts";
import type { Learner } from "./learn/learning.ts";
import { toolsNamedIn } from "./named-in-code.ts";
import { createToolSearch, type SearchOptions, type SearchResult } from "./search/index.ts";
import { indexOfTools } from "./tool-index.ts";

/** What a sandbox can say of its tools without running anything. */
export interface ToolGuide {
  /** The tools as TypeScript, for the model to write against, with what runs without `auth` have shown of results. */
  readonly declarations: string;
  /** Finds tools by what they do, by name or by namespace. Scripts have it as `searchTools`. */
  search(query: string, options?: SearchOptions): SearchResult;
  /** Builds the index in slices, between which other work runs. Otherwise the first search builds it at a stretch. */
  prepareSearch(): Promise<void>;
  /** The fullest overview that fits: a line for each tool, their names, or a count for each namespace. */
  index(maxCharacters: number): string;
  /** The tools that a script spells out. One whose name it computes is not among them. */
  toolsNamedIn(code: string): Tool[];
  /** Reads from the store what other processes have learned of results, for the searches that follow. */
  loadLearned(options?: { auth?: ToolAuth }): Promise<void>;
}

interface GuideOptions {
  /** Hears of what is wrong with a schema, when the declarations are first made. */
  onDiagnostic?(diagnostic: Diagnostic): void;
  /** Gives each caller's learner. Without it no learned type is shown. */
  learning?(auth?: ToolAuth): Learner;
}

export function createGuide(catalog: Catalog<Tool>, { onDiagnostic, learning }: GuideOptions = {}): ToolGuide {
  const { search, prepare } = createToolSearch(catalog);
  let declared: { text: string; revision?: number } | undefined;
  return {
    get declarations() {
      const learner = learning?.();
      if (!declared || declared.revision !== learner?.revision) {
        const tools = catalog.tools.map((tool) => asDeclared(tool, learner));
        const code = generateToolTypes(tools, { onDiagnostic: declared ? undefined : onDiagnostic });
        declared = { text: code, revision: learner?.revision };
      }
      return declared.text;
    },
    search(query, options = {}) {
      assertKnownOptions("A search", options, { limit: true, auth: true });
      return search(query, { limit: options.limit, learner: learning?.(options.auth) });
    },
    prepareSearch: prepare,
    index: (maxCharacters) => indexOfTools(catalog, maxCharacters),
    toolsNamedIn: (code) => toolsNamedIn(catalog, code),
    loadLearned: async ({ auth } = {}) => learning?.(auth).load(),
  };
}
