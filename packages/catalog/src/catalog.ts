import type { ToolDefinition } from "@toolshape/schema-ast";
import { groupBy, inputSchemaOf, qualifiedName } from "@toolshape/schema-ast/internal";
import { assignIdentifiers, generateToolTypes, type ToolIdentifier } from "@toolshape/ts-emitter";

/** What a name stands for in a script: a tool, by its place in the list, or a namespace. */
export type Names = Map<string, number | Names>;
/** The same as JSON. */
type Scope = [name: string, entry: number | Scope][];

const WORD = /[\p{ID_Continue}$]+/gu;
/** With these a script can reach a global without spelling its name. */
const REFLECTIVE_WORDS = ["globalThis", "eval", "Function"];

/**
 * What the tools are called, for the runtime, the type check, the search and the prompts alike.
 * A tool is known by its place in the list.
 */
export class Catalog<Definition extends ToolDefinition = ToolDefinition> {
  readonly tools: readonly Definition[];
  readonly identifiers: ToolIdentifier[];
  /** Each tool as a script calls it. */
  readonly spellings: string[];
  /** The tools of each namespace, by its identifier. Those without one stand under `undefined`. */
  readonly byNamespace: Map<string | undefined, number[]>;
  /** The members of a script's `tools`: identifiers and original names. */
  readonly names: Names = new Map();
  /** The same, as the worker takes it. */
  readonly everyName: Scope;
  /** For each global, the JSON of its entry in a `Scope`. */
  private readonly globals = new Map<string, string>();

  constructor(tools: readonly Definition[]) {
    const identifiers = assignIdentifiers(tools);
    this.tools = tools;
    this.identifiers = identifiers;
    this.spellings = identifiers.map(qualifiedName);
    this.byNamespace = groupBy(tools.keys(), (place) => identifiers[place]?.namespace);

    const { names } = this;
    identifiers.forEach(({ namespace, name }, place) => {
      if (namespace && !names.has(namespace)) names.set(namespace, new Map());
      (namespace ? (names.get(namespace) as Names) : names).set(name, place);
    });
    for (const [name, entry] of names) this.globals.set(name, JSON.stringify(toScope(new Map([[name, entry]]))[0]));

    // Original names go second, so that none takes the place of an identifier.
    identifiers.forEach(({ namespace, name }, place) => {
      const tool = this.toolAt(place);
      const members = namespace ? (names.get(namespace) as Names) : names;
      if (!members.has(tool.name) && !wasTaken(tool.name, name)) members.set(tool.name, place);
      if (tool.namespace && !names.has(tool.namespace) && !wasTaken(tool.namespace, namespace)) {
        names.set(tool.namespace, members);
      }
    });
    this.everyName = toScope(names);
  }

  toolAt(place: number): Definition {
    return this.tools[place] as Definition;
  }

  spell(place: number): string {
    return this.spellings[place] as string;
  }

  /** The declarations of some tools, by their places, at a cost that does not grow with the others. */
  declare(chosen: Map<number, ToolDefinition>): string {
    // One tool that is left out tells the emitter that these are a part, whose aliases must differ from other parts'.
    const leftOut = this.tools.findIndex((_, place) => !chosen.has(place));
    const places = [...chosen.keys(), ...(leftOut === -1 ? [] : [leftOut])].sort((a, b) => a - b);
    const tools = places.map((place) => {
      const tool = chosen.get(place) ?? this.toolAt(place);
      // A class may give these through getters, which a spread leaves behind.
      const { name, namespace, description, outputSchema } = tool;
      const inputSchema = inputSchemaOf(tool) ?? true;
      return { ...tool, name, namespace, description, inputSchema, outputSchema, identifier: this.identifiers[place] };
    });
    return generateToolTypes(tools, { only: (_, index) => places[index] !== leftOut });
  }

  /** The JSON of a `Scope` with just the globals that the code can reach, so that other tools cost a run nothing. */
  scopeFor(code: string): string {
    const words = new Set<string>(code.match(WORD));
    const names = REFLECTIVE_WORDS.some((word) => words.has(word)) ? this.globals.keys() : words;
    return `[${[...names].flatMap((name) => this.globals.get(name) ?? []).join()}]`;
  }
}

/** It got a number because its name belongs to another, perhaps to one that is denied or has left the list. */
function wasTaken(original: string, granted = ""): boolean {
  return granted.startsWith(original) && /^_\d+$/.test(granted.slice(original.length));
}

function toScope(names: Names): Scope {
  return [...names].map(([name, entry]) => [name, typeof entry === "number" ? entry : toScope(entry)]);
}
