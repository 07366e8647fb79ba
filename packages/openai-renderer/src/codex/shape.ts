import type { ASTNode, JSONValue } from "@toolshape/schema-ast";
import type { Loss } from "../shared/losses.ts";
import { requiredNames, writtenTypes, writtenValue } from "../shared/written.ts";
import * as lost from "./losses.ts";
import { compareBytes } from "./rust-strings.ts";

export const COMPOSITIONS = ["anyOf", "oneOf", "allOf"] as const;
export const SUBSCHEMA_KEYWORDS = ["properties", "additionalProperties", "items", ...COMPOSITIONS];
export const DEFINITION_TABLES = ["$defs", "definitions"] as const;

/** The part of a schema that Codex reads. Sanitising makes one of an input; an output is taken as it is written. */
export class Shape {
  readonly node: ASTNode;
  /** What making this shape has lost. It counts only if the model gets to see this place. */
  loss: Loss | undefined;
  /** Nothing is left of the schema. */
  isEmptied = false;
  /** It was emptied by sanitising, for want of a type. */
  isUntyped = false;
  /** Codex made this shape up, and `node` is only the nearest place in the schema. */
  isStandIn = false;

  reference: string | undefined;
  /** An `$id` below the root, under which Codex follows no reference. Sanitising removes it. */
  hasNestedId = false;
  types: readonly string[] = [];
  description: string | undefined;
  /** From `const` or `enum`. */
  values: JSONValue[] | undefined;
  /** `values` is a `const`, which sanitising would have made an `enum`. */
  isConstant = false;
  properties: Map<string, Shape> | undefined;
  required: Set<string> | undefined;
  additionalProperties: Shape | boolean | undefined;
  items: Shape | undefined;
  prefixItems: Shape[] | undefined;
  anyOf: Shape[] | undefined;
  oneOf: Shape[] | undefined;
  allOf: Shape[] | undefined;
  $defs: Map<string, Shape> | undefined;
  definitions: Map<string, Shape> | undefined;
  private sorted: [string, Shape][] | undefined;

  constructor(node: ASTNode) {
    this.node = node;
  }

  /** Whether the keywords of `node` still apply. */
  get isAsWritten(): boolean {
    return !this.isEmptied && !this.isStandIn;
  }

  /** Leaves `{}`, which is shown as `unknown`. */
  empty(loss: Loss | undefined): void {
    Object.assign(this, new Shape(this.node), { loss, isEmptied: true });
  }

  sortedProperties(): [string, Shape][] {
    this.sorted ??= [...(this.properties ?? [])].sort(([a], [b]) => compareBytes(a, b));
    return this.sorted;
  }

  /** The shapes directly within this one, without its definitions. */
  children(): Shape[] {
    const children = this.properties ? [...this.properties.values()] : [];
    if (this.items) children.push(this.items);
    if (typeof this.additionalProperties === "object") children.push(this.additionalProperties);
    const isComposed = this.anyOf ?? this.oneOf ?? this.allOf;
    return isComposed ? children.concat(...COMPOSITIONS.map((keyword) => this[keyword] ?? [])) : children;
  }

  childrenAndDefinitions(): Shape[] {
    const { $defs, definitions } = this;
    if (!$defs && !definitions) return this.children();
    return [...this.children(), ...($defs?.values() ?? []), ...(definitions?.values() ?? [])];
  }
}

/** The keywords that inputs and outputs have in common, with each subschema made by `lower`. */
export function commonShape(node: ASTNode, lower: (child: ASTNode) => Shape): Shape {
  const shape = new Shape(node);
  const { additionalProperties: rest } = node;
  shape.reference = node.$ref?.written;
  shape.description = node.description;
  shape.values = node.const === undefined ? node.enum : [node.const];
  shape.properties = lowerMap(node.properties, lower);
  shape.required = node.required && new Set(node.required);
  shape.additionalProperties = rest && (rest.form === "keywords" ? lower(rest) : rest.form === "true");
  shape.items = node.items && lower(node.items);
  shape.anyOf = node.anyOf?.map((member) => lower(member));
  shape.oneOf = node.oneOf?.map((member) => lower(member));
  shape.allOf = node.allOf?.map((member) => lower(member));
  return shape;
}

export function lowerMap(
  nodes: Map<string, ASTNode> | undefined,
  lower: (node: ASTNode) => Shape,
): Map<string, Shape> | undefined {
  if (!nodes) return undefined;
  const shapes = new Map<string, Shape>();
  for (const [name, node] of nodes) shapes.set(name, lower(node));
  return shapes;
}

/** The type that a schema without one has by its keywords, even malformed ones. */
export function impliedContainer(node: ASTNode): "object" | "array" | undefined {
  if (hasAny(node, ["properties", "required", "additionalProperties"])) return "object";
  return hasAny(node, ["items", "prefixItems"]) ? "array" : undefined;
}

export function hasAny(node: ASTNode, keywords: readonly string[]): boolean {
  return keywords.some((keyword) => writtenValue(node, keyword) !== undefined);
}

export function standIn(node: ASTNode, types: string[], loss: Loss): Shape {
  return Object.assign(new Shape(node), { types, loss, isStandIn: true });
}

export function verbatimShape(node: ASTNode): Shape {
  const shape = commonShape(node, verbatimShape);
  shape.types = writtenTypes(node);
  const implied = shape.types.length === 0 && impliedContainer(node);
  if (implied) shape.types = [implied];
  shape.isConstant = node.const !== undefined;
  shape.hasNestedId = node.path !== "" && hasAny(node, ["$id"]);
  shape.prefixItems = node.prefixItems?.map(verbatimShape);
  // A keyword of the wrong shape still counts as present.
  if (hasAny(node, ["items"])) shape.items ??= standIn(node, [], lost.LISTED_ITEMS);
  if (hasAny(node, ["additionalProperties"])) shape.additionalProperties ??= standIn(node, [], lost.UNKNOWN_TYPE);
  if (hasAny(node, ["$ref"])) shape.reference ??= "";
  if (hasAny(node, ["required"])) shape.required ??= requiredNames(node);
  return shape;
}
