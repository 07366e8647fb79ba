import type { ToolDefinition } from "@toolshape/schema-ast";
import { asDeclared } from "../as-declared.ts";
import type { Catalog } from "../catalog.ts";
import type { Learner } from "../learn/learning.ts";
import { abridge, declarationLength, withoutFields } from "./abridge.ts";
import { IN_FULL } from "./query.ts";

/** A longer declaration is abridged. The surer it is that a tool is wanted, the more room it gets. */
const MAX_CHARACTERS = { runnerUp: 600, best: 4000, named: 16_000, full: Number.POSITIVE_INFINITY };

/** The declarations in one search's result. */
export class Declarations {
  private readonly catalog: Catalog;
  private readonly learner: Learner | undefined;
  private readonly shown = new Map<number, ToolDefinition>();
  private readonly notesOnWanted: string[] = [];
  private readonly abridgedRunnersUp: string[] = [];

  constructor(catalog: Catalog, learner: Learner | undefined) {
    this.catalog = catalog;
    this.learner = learner;
  }

  get places(): number[] {
    return [...this.shown.keys()];
  }

  /** Which were abridged, and how to get them whole. */
  get notes(): string[] {
    const names = this.abridgedRunnersUp.join(", ");
    return [...this.notesOnWanted, ...(names ? [`Abridged until you search for its name: ${names}`] : [])];
  }

  /** A runner-up is left out if not even its outermost fields fit its room. */
  add(place: number, standing: keyof typeof MAX_CHARACTERS): void {
    const room = MAX_CHARACTERS[standing];
    const whole = asDeclared(this.catalog.toolAt(place), this.learner);
    const length = declarationLength(whole);
    if (length <= room) {
      this.shown.set(place, whole);
      return;
    }

    const tool = { ...this.catalog.toolAt(place), outputSchema: whole.outputSchema };
    const abridged = abridge(tool, room) ?? (standing === "runnerUp" ? undefined : withoutFields(tool, room));
    if (!abridged) return;
    this.shown.set(place, asDeclared(abridged));
    const name = this.catalog.spell(place);
    if (standing === "runnerUp") this.abridgedRunnersUp.push(name);
    else this.notesOnWanted.push(`Abridged. For all its ${length} characters, search for "${name}${IN_FULL}".`);
  }

  code(): string {
    return this.catalog.declare(this.shown).trimEnd();
  }
}
