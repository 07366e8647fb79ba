import { type ASTNode, findCycles, stringifyJson, type Use, usesOf } from "@toolshape/schema-ast";
import { splitPointer } from "@toolshape/schema-ast/internal";
import { ALL_KINDS, Kind } from "../model/kinds.ts";
import type { Type } from "../model/type.ts";
import type { Lowering } from "./lowering.ts";

/** A definition that nests deeper keeps its name, so that a long chain of references never deepens the stack. */
const MAX_INLINE_DEPTH = 60;

const NAMING_KEYWORDS = new Set(["$defs", "definitions", "schemas", "properties"]);
const GENERATED_NAME = /^(?:_*(?:def|ref|schema))?\P{L}*$/iu;

/** The types of the schemas that references lead to, each lowered once and after those that it uses. */
export class Definitions {
  private readonly lowering: Lowering;
  private readonly types = new Map<ASTNode, Type>();
  private readonly uses = new Map<ASTNode, Use[]>();
  /** By holder, the targets that would close a circle of aliases, which TypeScript refuses. */
  private readonly circular = new Map<ASTNode, Set<ASTNode>>();
  private readonly bases = new Map<ASTNode, Type>();

  constructor(lowering: Lowering) {
    this.lowering = lowering;
  }

  typeOf(target: ASTNode, holder: ASTNode): Type {
    if (!this.types.has(target)) this.lowerFrom(target);
    else if (this.circular.get(holder)?.has(target)) {
      const message =
        "This reference leads back to itself without passing a property or an item, so only its target's own keywords apply.";
      this.lowering.warn("circular_ref", holder.path, message);
      return this.baseOf(target);
    }
    return this.types.get(target) as Type;
  }

  /** In OpenAPI a parent often lists its variants, and each refers back to it for the properties that all share. */
  private baseOf(target: ASTNode): Type {
    const base = this.bases.get(target) ?? this.lowering.lowerBase(target);
    this.bases.set(target, base);
    return base;
  }

  private lowerFrom(start: ASTNode): void {
    const pendingUses = (node: ASTNode): Use[] => this.usesOf(node).filter(({ target }) => !this.types.has(target));
    for (const component of findCycles([start], pendingUses).components) {
      const node = component[0] as ASTNode;
      if (component.length > 1 || pendingUses(node).length > 0) this.lowerRecursive(component);
      else this.types.set(node, this.define(node));
    }
  }

  private define(node: ASTNode): Type {
    const type = this.lowering.lowerBody(node);
    const isDeep = type.depth > MAX_INLINE_DEPTH;
    // A long chain of definitions that only refer to the next needs no further alias.
    if (isDeep && type.shape.form === "definition") return type;
    return this.lowering.table.definition(nameOf(node), node.path, type, isDeep);
  }

  private lowerRecursive(found: ASTNode[]): void {
    const { lowering } = this;
    this.findCircles(found);
    const component = found.toSorted((a, b) => (a.path < b.path ? -1 : 1));
    const members = component.map((node) => {
      const kinds = node.$ref ? ALL_KINDS : lowering.kindsOf(node) | (node.nullable ? Kind.null : 0);
      return { name: nameOf(node), path: node.path, kinds };
    });
    const definitions = lowering.table.recursiveDefinitions(this.identify(component), members);
    for (const [index, node] of component.entries()) this.types.set(node, definitions[index] as Type);
    for (const node of component) (this.types.get(node) as Type).children[0] = lowering.lowerBody(node);
  }

  /** A text that two documents share only if they hold these same definitions, which then get one set of aliases. */
  private identify(component: ASTNode[]): string {
    const describeUse = ({ holder, target }: Use): unknown =>
      this.circular.get(holder)?.has(target) || (this.types.get(target)?.id ?? target.path);
    return stringifyJson(
      component.map((node) => [node.path, node.dialect, this.usesOf(node).map(describeUse), node.source]),
    );
  }

  private findCircles(component: ASTNode[]): void {
    const inPlaceUses = (node: ASTNode): Use[] =>
      this.usesOf(node).filter(({ isInPlace, target }) => isInPlace && !this.types.has(target));
    for (const { holder, target } of findCycles(component, inPlaceUses).closing) {
      this.circular.set(holder, (this.circular.get(holder) ?? new Set()).add(target));
    }
  }

  private usesOf(node: ASTNode): Use[] {
    const uses = this.uses.get(node) ?? usesOf(node);
    this.uses.set(node, uses);
    return uses;
  }
}

/** The name that the author gave a schema, if any. */
function nameOf({ path, title }: ASTNode): string | undefined {
  const [keyword = "", name = ""] = splitPointer(path).slice(-2);
  return NAMING_KEYWORDS.has(keyword) && !GENERATED_NAME.test(name) ? name : title;
}
