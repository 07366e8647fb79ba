import type { Catalog } from "@toolshape/catalog";
import { type Tool, ToolError } from "@toolshape/schema-ast";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import type { Scope, ToolRef } from "../runtime/wire/protocol.ts";

/** Finds the tool that a script's call refers to. */
export class ToolRefs {
  private readonly catalog: Catalog<Tool>;
  /** Made on first use, since only a run that may pause needs them. */
  private ownNames: { byPlace: string[]; places: Map<string, number> } | undefined;

  constructor(catalog: Catalog<Tool>) {
    this.catalog = catalog;
  }

  /** The scope with tools' own names instead of their places, so that it stays valid if the list changes. */
  byOwnNames(scope: Scope): Scope {
    const { byPlace } = this.names;
    return scope.map(([name, entry]) => [
      name,
      Array.isArray(entry) ? this.byOwnNames(entry) : (byPlace[entry as number] as string),
    ]);
  }

  resolve(ref: ToolRef): { tool: Tool; spelling: string } {
    const place = typeof ref === "number" ? ref : this.names.places.get(ref);
    if (place !== undefined) return { tool: this.catalog.toolAt(place), spelling: this.catalog.spell(place) };
    const [namespace, name] = JSON.parse(ref as string) as [string, string];
    const spelling = qualifiedName({ name, namespace });
    const execute = (): never => {
      throw new ToolError(`${spelling} has gone since the run was paused.`, { effect: "none" });
    };
    return { tool: { name, namespace, description: "", parameters: true, execute }, spelling };
  }

  private get names(): NonNullable<ToolRefs["ownNames"]> {
    if (this.ownNames) return this.ownNames;
    const places = new Map<string, number>();
    const byPlace = this.catalog.tools.map(({ namespace = "", name }, place) => {
      const parts: unknown[] = [namespace, name];
      // Two tools may have the same name.
      while (places.has(JSON.stringify(parts))) parts[2] = Number(parts[2] ?? 1) + 1;
      places.set(JSON.stringify(parts), place);
      return JSON.stringify(parts);
    });
    this.ownNames = { byPlace, places };
    return this.ownNames;
  }
}
