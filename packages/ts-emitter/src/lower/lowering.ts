import {
  type ASTNode,
  type Diagnostic,
  ignoresKeyword,
  ignoresRefSiblings,
  type JSONValue,
  problemsOf,
  type TypeName,
  walk,
} from "@toolshape/schema-ast";
import { referencesOf } from "@toolshape/schema-ast/internal";
import { Intersector } from "../model/intersector.ts";
import { ALL_KINDS, EACH_KIND, isWithin, Kind, type Kinds, kindNamed, kindsNamed } from "../model/kinds.ts";
import { ANY, NEVER, NULL, type Type } from "../model/type.ts";
import type { TypeTable } from "../model/type-table.ts";
import { hasArrayKeywords, lowerArray } from "./array.ts";
import { Conditions, hasConditions } from "./conditions.ts";
import { Definitions } from "./definitions.ts";
import { docOf, isPlainInteger } from "./doc.ts";
import { hasObjectKeywords, lowerObject } from "./object.ts";
import { hasUnevaluated, lowerUnevaluated } from "./unevaluated.ts";

interface LoweringOptions {
  table: TypeTable;
  /** Follow the specification, and not what an author usually means. */
  exact: boolean;
  /** What the root is declared as. A title that repeats it is noise. */
  rootName: string;
  report(diagnostic: Diagnostic): void;
}

/** Turns the schemas of one document into types. This is where keywords get their meaning. */
export class Lowering {
  readonly table: TypeTable;
  readonly exact: boolean;
  private readonly options: LoweringOptions;
  private intersector: Intersector | undefined;
  private definitions: Definitions | undefined;
  private conditions: Conditions | undefined;

  constructor(options: LoweringOptions) {
    this.table = options.table;
    this.exact = options.exact;
    this.options = options;
  }

  /** @param stated The `type` of the schema that this one is a branch of. */
  lower(node: ASTNode, stated?: readonly TypeName[]): Type {
    return node.isReferenced ? this.follow(node, node) : this.lowerBody(node, stated);
  }

  /** A schema's own type, also where references make it a definition. */
  lowerBody(node: ASTNode, stated?: readonly TypeName[]): Type {
    const hasReferences = referencesOf(node).length > 0;
    if (node.malformed || node.form === "invalid" || hasReferences) this.check(node);
    if (node.form !== "keywords") return node.form === "false" ? NEVER : ANY;
    const types = node.types ?? stated;
    const isComposed =
      hasReferences || node.allOf || node.anyOf || node.oneOf || hasConditions(node) || hasUnevaluated(node);
    const type = isComposed ? this.intersect(this.partsOf(node, types), node) : this.lowerOwn(node, types);
    const doc = docOf(node, type, this.options.rootName);
    return this.table.documented(doc, node.nullable ? this.table.union([type, NULL]) : type);
  }

  /** A schema's type without its references, branches and conditions. */
  lowerBase(node: ASTNode): Type {
    const type = this.hasOnlyRef(node) ? ANY : this.lowerOwn(node, node.types);
    return node.nullable ? this.table.union([type, NULL]) : type;
  }

  intersect(parts: readonly Type[], node: ASTNode): Type {
    if (parts.length < 2) return parts[0] ?? ANY;
    this.intersector ??= new Intersector(this.table, this.exact);
    const { relaxations } = this.intersector;
    const type = this.intersector.intersect(parts);
    if (this.intersector.relaxations > relaxations) {
      this.warn("too_complex", node.path, "These unions multiply past what compiles, so only the first is enforced.");
    }
    return type;
  }

  warn(code: string, path: string, message: string): void {
    this.options.report({ severity: "warning", code, path, message });
  }

  /**
   * Reports a keyword that the type states only in part, or not at all.
   * @param quoted Its schema, if that is only quoted in a comment and so is checked nowhere else.
   */
  warnLoose(node: ASTNode, keyword: string, quoted?: ASTNode): void {
    if (quoted) walk(quoted, (schema) => this.check(schema));
    const message = `TypeScript cannot fully express "${keyword}", so the type admits more than the schema does.`;
    this.warn("inexpressible_keyword", `${node.path}/${keyword}`, message);
  }

  /** The specification ignores a keyword of another dialect. An author means it under any `$schema`. */
  reads(node: ASTNode, keyword: string): boolean {
    return !this.exact || !ignoresKeyword(node.dialect, keyword);
  }

  /** A union of branches. Python's `int | float` gives one of plain integers beside one of all numbers. */
  unite(branches: Type[]): Type {
    const hasAllNumbers = branches.includes(this.table.ofKinds(Kind.number));
    return this.table.union(hasAllNumbers ? branches.filter((branch) => !isPlainInteger(branch)) : branches);
  }

  private check(node: ASTNode): void {
    for (const problem of problemsOf(node)) this.options.report(problem);
  }

  /** Up to draft 7, the specification ignores the keywords beside `$ref`. */
  private hasOnlyRef({ $ref, dialect }: ASTNode): boolean {
    return this.exact && $ref !== undefined && ignoresRefSiblings(dialect);
  }

  /** The types that a value must all have. */
  private partsOf(node: ASTNode, types: readonly TypeName[] | undefined): Type[] {
    const parts: Type[] = [];
    for (const { target, alternatives = [] } of referencesOf(node)) {
      if (target) parts.push(this.table.union([target, ...alternatives].map((each) => this.follow(each, node))));
    }
    if (this.hasOnlyRef(node)) return parts;

    const own = this.lowerOwn(node, types);
    if (own !== ANY) parts.push(own);
    if (node.allOf) for (const branch of node.allOf) parts.push(this.lower(branch, types));
    if (node.anyOf) parts.push(this.unite(node.anyOf.map((branch) => this.lower(branch, types))));
    if (node.oneOf) parts.push(this.getConditions().lowerOneOf(node.oneOf, node, types));
    if (hasConditions(node)) for (const part of this.getConditions().lower(node, types)) parts.push(part);
    if (hasUnevaluated(node)) parts.push(...lowerUnevaluated(node, this));
    return parts;
  }

  /** What `type`, `enum`, `const` and the keywords of objects and arrays say. */
  private lowerOwn(node: ASTNode, types: readonly TypeName[] | undefined): Type {
    let type = this.lowerKinds(node, types);
    if (node.enum) type = this.narrow(type, node.enum, node);
    return node.const === undefined || !this.reads(node, "const") ? type : this.narrow(type, [node.const], node);
  }

  private narrow(type: Type, values: JSONValue[], node: ASTNode): Type {
    const literals = this.table.union(values.map((value) => this.table.literal(value)));
    return type.isBlank && isWithin(literals.kinds, type.kinds) ? literals : this.intersect([literals, type], node);
  }

  private lowerKinds(node: ASTNode, types: readonly TypeName[] | undefined): Type {
    if (types?.length === 1) return this.lowerKind(node, kindNamed(types[0] as TypeName));
    if (types) return this.table.union(types.map((name) => this.lowerKind(node, kindNamed(name))));
    if (!hasObjectKeywords(node) && !hasArrayKeywords(node)) return ANY;
    const kinds = this.kindsOf(node);
    return this.table.union(EACH_KIND.filter((kind) => kind & kinds).map((kind) => this.lowerKind(node, kind)));
  }

  /** The kinds that a schema's own keywords allow. To an author, `properties` implies an object and `items` an array. */
  kindsOf(node: ASTNode): Kinds {
    if (node.types) return kindsNamed(node.types);
    if (this.exact) return ALL_KINDS;
    return (hasObjectKeywords(node) ? Kind.object : 0) | (hasArrayKeywords(node) ? Kind.array : 0) || ALL_KINDS;
  }

  private lowerKind(node: ASTNode, kind: Kinds): Type {
    if (kind === Kind.object) return lowerObject(node, this);
    return kind === Kind.array ? lowerArray(node, this) : this.table.ofKinds(kind);
  }

  private follow(target: ASTNode, holder: ASTNode): Type {
    this.definitions ??= new Definitions(this);
    return this.definitions.typeOf(target, holder);
  }

  private getConditions(): Conditions {
    this.conditions ??= new Conditions(this);
    return this.conditions;
  }
}
