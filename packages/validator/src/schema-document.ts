import {
  type ASTNode,
  parseSchema,
  type ReferenceGraph,
  referenceGraphOf,
  type Violation,
  violationsOf,
  walk,
} from "@toolshape/schema-ast";

export type Field = "inputSchema" | "outputSchema";

/** A schema as it is written. */
export type Keywords = Record<string, unknown>;

export const FIELDS: readonly Field[] = ["inputSchema", "outputSchema"];

/** One of a tool's schemas, parsed once for all the rules or fixes that read it. */
export class SchemaDocument {
  readonly root: ASTNode;
  /** Parents first, definitions included. */
  readonly nodes: ASTNode[] = [];
  private graph: ReferenceGraph | undefined;
  private knownViolations: Violation[] | undefined;

  /** @throws ParserError */
  constructor(schema: unknown) {
    this.root = parseSchema(schema);
    walk(this.root, (node) => this.nodes.push(node));
  }

  get references(): ReferenceGraph {
    this.graph ??= referenceGraphOf(this.root);
    return this.graph;
  }

  get violations(): Violation[] {
    this.knownViolations ??= violationsOf(this.root);
    return this.knownViolations;
  }
}

/** A schema as it was written, without keywords whose value is `undefined`. `true` and `false` have none. */
export function keywordsOf(node: ASTNode): Keywords {
  if (node.form !== "keywords") return {};
  return withoutUndefined(node.source as object);
}

export function withoutUndefined(object: object): Keywords {
  const defined: Keywords = { ...object };
  for (const key in defined) if (defined[key] === undefined) delete defined[key];
  return defined;
}

export function hasKeyword(node: ASTNode, keyword: string): boolean {
  return node.form === "keywords" && (node.source as Keywords)[keyword] !== undefined;
}

/** Whether `type` names this type alone, and not in a list. */
export function hasSingleType(node: ASTNode, type: string): boolean {
  return !node.typeIsList && node.types?.[0] === type;
}

/** Whether no value has a type that both schemas name. */
export function haveDisjointTypes(a: ASTNode, b: ASTNode): boolean {
  const widened = ({ types, nullable }: ASTNode): string[] | undefined =>
    types && [...types.map((name) => (name === "integer" ? "number" : name)), ...(nullable ? ["null"] : [])];
  const [first, second] = [widened(a), widened(b)];
  return first !== undefined && second !== undefined && !first.some((name) => second.includes(name));
}

export function isObjectSchema(node: ASTNode): boolean {
  return node.types?.includes("object") ?? node.properties !== undefined;
}

export function optionalProperties(node: ASTNode): ASTNode[] {
  const required = new Set(node.required);
  return [...(node.properties ?? [])].filter(([name]) => !required.has(name)).map(([, property]) => property);
}
