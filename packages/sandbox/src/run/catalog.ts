import type { Tool } from "@toolshape/schema-ast";
import { assignIdentifiers } from "@toolshape/ts-emitter";
import type { Scope } from "../wire/protocol.ts";

type Names = Map<string, number | Names>;

const WORD = /[\p{ID_Continue}$]+/gu;
/** With these a script can reach a global without spelling its name. */
const REFLECTIVE_WORDS = ["globalThis", "eval", "Function"];

/** The names under which scripts find the tools. */
export class Catalog {
  /** Each tool as a script calls it, parallel to the tools. */
  readonly spellings: string[];
  /** What `tools` holds: identifiers and original names. */
  readonly everyName: Scope;
  /** For each global, the JSON of its entry in a `Scope`. */
  private readonly globals = new Map<string, string>();

  constructor(tools: readonly Tool[]) {
    const identifiers = assignIdentifiers(tools);
    this.spellings = identifiers.map(({ namespace, name }) => (namespace ? `${namespace}.${name}` : name));

    const names: Names = new Map();
    identifiers.forEach(({ namespace, name }, index) => {
      if (namespace && !names.has(namespace)) names.set(namespace, new Map());
      (namespace ? (names.get(namespace) as Names) : names).set(name, index);
    });
    for (const [name, entry] of names) this.globals.set(name, JSON.stringify(toScope(new Map([[name, entry]]))[0]));

    // Original names go second, so that none takes the place of an identifier.
    identifiers.forEach(({ namespace }, index) => {
      const tool = tools[index] as Tool;
      const members = namespace ? (names.get(namespace) as Names) : names;
      if (!members.has(tool.name)) members.set(tool.name, index);
      if (tool.namespace && !names.has(tool.namespace)) names.set(tool.namespace, members);
    });
    this.everyName = toScope(names);
  }

  /** The JSON of a `Scope` with just the globals that the code can reach, so that other tools cost a run nothing. */
  scopeFor(code: string): string {
    const words = new Set<string>(code.match(WORD));
    const names = REFLECTIVE_WORDS.some((word) => words.has(word)) ? this.globals.keys() : words;
    return `[${[...names].flatMap((name) => this.globals.get(name) ?? []).join()}]`;
  }
}

function toScope(names: Names): Scope {
  return [...names].map(([name, entry]) => [name, typeof entry === "number" ? entry : toScope(entry)]);
}
