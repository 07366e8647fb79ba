import type { ASTNode } from "@toolshape/schema-ast";
import { canonicalJson, splitPointer } from "@toolshape/schema-ast/internal";
import { charactersIn } from "../limits/sizes.ts";
import { typeOf } from "../values.ts";
import type { Abilities } from "./abilities.ts";
import { annotate, constraintsOf, withKeyword } from "./constraints.ts";
import type { Definition, Form, ScalarForm } from "./form.ts";
import {
  hasOnly,
  hasUnclearReference,
  impliedTypes,
  includesOthers,
  isComposite,
  narrow,
  partsOf,
  plainScalarType,
  type Shape,
  soleTargetOf,
  typesOf,
  unionsOf,
  valuesOf,
} from "./parts.ts";
import { planObject } from "./plan-object.ts";

/** What is nested deeper travels as JSON text, so that a long chain of references takes little stack. */
const MAX_DEPTH = 100;

/** Writing references and unions out can grow exponentially. Past these bounds, a value travels as JSON text. */
export interface Bounds {
  forms: number;
  /** References that are written out within one another. */
  references: number;
}

const NOTHING_KNOWN: Shape = { parts: [], unions: [], types: undefined };
const COMPOSITIONS = ["anyOf", "oneOf", "allOf"];

/** Chooses a form for each value of one schema. `level` counts the objects around a value. */
export class Planner {
  readonly abilities: Abilities;
  /** Each after the forms within it. */
  readonly forms: Form[] = [];
  private readonly definitions = new Map<ASTNode, Definition>();
  private readonly definitionNames = new Set<string>();
  private readonly room: Abilities["size"];
  /** The schemas that are being written out around the current one. */
  private enclosing: ASTNode[] = [];
  private depth = 0;
  private readonly bounds: Bounds;
  private references = 0;

  constructor(abilities: Abilities, bounds: Bounds) {
    this.abilities = abilities;
    this.bounds = bounds;
    this.room = { ...abilities.size };
  }

  /** The root is always written out, and is an object if it can be. */
  planRoot(root: ASTNode): Form {
    const parts = partsOf([root]);
    const types = typesOf(parts, ["object"])?.length ? (["object"] as const) : undefined;
    return annotate(this.planShape({ parts, unions: unionsOf(parts), types }, 0), [root, ...parts], false);
  }

  /** The form of a value that all of `nodes` apply to. */
  plan(nodes: ASTNode[], level: number, outer = NOTHING_KNOWN): Form {
    const [first] = nodes;
    if (!first) return this.planAnything([]);
    const scalar =
      nodes.length === 1 && outer.parts.length + outer.unions.length === 0 && !outer.types && plainScalarType(first);
    if (scalar) return annotate(this.planScalar(scalar, nodes), nodes, this.abilities.hasDefaults);

    const isIndirect = nodes.some(includesOthers);
    const target = isIndirect && nodes.length === 1 && this.mayRefer(outer) ? soleTargetOf(first) : undefined;
    const parts = target ? [] : partsOf(nodes);
    const all = isIndirect ? nodes.concat(parts) : nodes;
    const writtenOut = Number(isIndirect && all.some(({ $ref }) => $ref) && parts.some(isComposite));
    const isPastBounds = this.forms.length > this.bounds.forms || this.references + writtenOut > this.bounds.references;
    let form: Form;
    if (isPastBounds || this.depth === MAX_DEPTH || this.enclosing.includes(first)) {
      form = this.add({ kind: "text", source: nodes });
    } else {
      this.depth++;
      this.references += writtenOut;
      this.enclosing.push(first);
      if (target) form = this.planReference(target, nodes);
      else if (isIndirect && all.some(hasUnclearReference)) form = this.planAnything(nodes);
      else form = this.planShape(narrow(outer, parts), level);
      this.enclosing.pop();
      this.references -= writtenOut;
      this.depth--;
    }
    if (all.some(({ nullable }) => nullable)) form = this.union([form, this.planScalar("null", [])], nodes);
    return annotate(form, all, this.abilities.hasDefaults);
  }

  /** The form of a value that one of `nodes` applies to. */
  planEither(nodes: ASTNode[], level: number): Form {
    const distinct = new Map(nodes.map((node) => [canonicalJson(node.source), node]));
    return this.union(
      Array.from(distinct.values(), (node) => this.plan([node], level)),
      nodes,
    );
  }

  /** Whether the schema still has room for so many names or values, which it then takes. */
  take(measure: "properties" | "enumValues", count: number, characters: number): boolean {
    if (count > this.room[measure] || characters > this.room.characters) return false;
    this.room[measure] -= count;
    this.room.characters -= characters;
    return true;
  }

  add<Added extends Form>(form: Added): Added {
    this.forms.push(form);
    return form;
  }

  private planShape(shape: Shape, level: number): Form {
    const { parts, unions } = shape;
    const [members] = unions;
    // Beside properties, a union's members mostly say which of them go together. They are merged into one object.
    if (members && !parts.some(({ properties }) => properties?.size)) {
      const constraining = parts.filter((part) => !hasOnly(part, COMPOSITIONS));
      const outer = { parts: constraining, unions: unions.slice(1), types: shape.types };
      return this.union(
        members.map((member) => this.plan([member], level, outer)),
        parts,
      );
    }
    const types = typesOf(parts, shape.types) ?? impliedTypes(parts, unions);
    if (!types) return this.planAnything(parts);
    const forms = types.map((type) => {
      if (type !== "object" && type !== "array") return this.planScalar(type, parts);
      if (valuesOf(parts) && level > 0) return this.add({ kind: "text", source: parts });
      return type === "object" ? planObject(this, shape, level) : this.planArray(parts, level);
    });
    return this.union(forms, parts);
  }

  private planScalar(type: ScalarForm["type"], parts: ASTNode[]): Form {
    let { kept, moved } = constraintsOf(parts, type, this.abilities);
    const values = valuesOf(parts)?.filter((value) => typeOf(value) === (type === "integer" ? "number" : type));
    if (values && type !== "null") {
      const distinct = [...new Set(values)];
      const isKept =
        this.abilities.allowsValues(distinct) && this.take("enumValues", values.length, charactersIn(values));
      if (isKept) kept = withKeyword(kept, "enum", distinct);
      else moved = withKeyword(moved, "enum", distinct);
    }
    return this.add({
      kind: "scalar",
      source: parts,
      type,
      values,
      kept,
      moved,
      title: undefined,
      description: undefined,
    });
  }

  private planArray(parts: ASTNode[], level: number): Form {
    const { kept = {}, moved = {} } = constraintsOf(parts, "array", this.abilities);
    const tuple = parts.find(({ tupleItems, prefixItems }) => (tupleItems ?? prefixItems)?.length);
    if (!tuple) {
      const items = this.plan(
        parts.map((part) => part.items).filter((each) => each !== undefined),
        Math.max(level, 1),
      );
      return this.add({ kind: "array", source: parts, items, kept, moved });
    }
    const leading = tuple.tupleItems ?? tuple.prefixItems ?? [];
    const rest = tuple.tupleItems ? tuple.additionalItems : tuple.items;
    moved.prefixItems = leading.map(({ source }) => source);
    if (rest?.form === "false")
      (this.abilities.allows("maxItems", leading.length) ? kept : moved).maxItems ??= leading.length;
    const items = this.planEither(rest ? [...leading, rest] : leading, Math.max(level, 1));
    return this.add({ kind: "array", source: parts, items, kept, moved });
  }

  private planAnything(source: ASTNode[]): Form {
    if (!this.abilities.hasAnyType) return this.add({ kind: "text", source });
    const moved = Object.assign({}, ...source.map(({ constraints }) => constraints));
    return this.add({ kind: "any", source, moved });
  }

  /** A definition is shared, so it can stand only for a value of which nothing else is known. */
  private mayRefer({ parts, unions }: Shape): boolean {
    const isBare = (part: ASTNode): boolean => hasOnly(part, ["type", ...COMPOSITIONS]);
    return this.abilities.allows("$ref") && unions.length === 0 && parts.every(isBare);
  }

  private planReference(target: ASTNode, source: ASTNode[]): Form {
    let definition = this.definitions.get(target);
    if (!definition) {
      definition = { name: this.definitionName(target) };
      this.definitions.set(target, definition);
      const outer = this.enclosing;
      this.enclosing = [];
      definition.form = this.plan([target], 1);
      this.enclosing = outer;
    }
    const isCycle = definition.form === undefined && this.abilities.refuses("recursion");
    return this.add(isCycle ? { kind: "text", source } : { kind: "reference", source, definition });
  }

  private definitionName({ path }: ASTNode): string {
    const wanted = (splitPointer(path).at(-1) || "Input").replace(/[^\w.-]/g, "_").slice(0, 64);
    const name = this.definitionNames.has(wanted) ? `${wanted}_${this.definitions.size}` : wanted;
    this.definitionNames.add(name);
    this.room.characters -= name.length;
    return name;
  }

  private union(forms: Form[], source: ASTNode[]): Form {
    if (forms.length === 1) return forms[0] as Form;
    const members = forms.filter((form) => form.kind !== "union" || form.members.length > 0);
    return members.length === 1 ? (members[0] as Form) : this.add({ kind: "union", source, members });
  }
}
