import type { ToolDefinition } from "@toolshape/schema-ast";
import { generateToolTypes } from "@toolshape/ts-emitter";
import { asDeclared } from "../as-declared.ts";
import type { Catalog } from "../catalog.ts";
import type { Learner } from "../learn/learning.ts";
import { abridge, declarationLength } from "./abridge.ts";

/** Ends a query for a declaration that is never abridged. */
export const IN_FULL = " in full";

/** A longer declaration is abridged. A tool that was asked for by name gets more room. */
const MAX_CHARACTERS = { matched: 4000, named: 16_000, full: Number.POSITIVE_INFINITY };

/** The declarations in one search's result. */
export class Declarations {
  /** Which were abridged, and how to get them whole. */
  readonly notes: string[] = [];
  length = 0;
  private readonly catalog: Catalog;
  private readonly learner: Learner | undefined;
  private readonly shown = new Map<number, ToolDefinition>();

  constructor(catalog: Catalog, learner: Learner | undefined) {
    this.catalog = catalog;
    this.learner = learner;
  }

  get places(): number[] {
    return [...this.shown.keys()];
  }

  add(place: number, how: keyof typeof MAX_CHARACTERS): void {
    const room = MAX_CHARACTERS[how];
    const tool = this.catalog.toolAt(place);
    const whole = asDeclared(tool, this.learner);
    const length = declarationLength(whole);
    this.length += Math.min(length, room);
    if (length <= room) this.shown.set(place, whole);
    else {
      this.shown.set(place, asDeclared(abridge({ ...tool, outputSchema: whole.outputSchema }, room)));
      this.notes.push(
        `Abridged. For all its ${length} characters, search for "${this.catalog.spell(place)}${IN_FULL}".`,
      );
    }
  }

  code(): string {
    const tools = this.catalog.tools.map((tool, place) => this.shown.get(place) ?? tool);
    return generateToolTypes(tools, { only: (_, place) => this.shown.has(place) }).trimEnd();
  }
}
