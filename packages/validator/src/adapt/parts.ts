// Reading several schemas that apply to one value. Whatever is passed over here only lets more values through, and the
// check against the original schema stops those.
import { type ASTNode, ignoresRefSiblings, type TypeName } from "@toolshape/schema-ast";
import { referencesOf } from "@toolshape/schema-ast/internal";
import { commonTypes, typeOf } from "../values.ts";

/** Keywords that say nothing of a value's properties or items. */
const WITHOUT_STRUCTURE =
  /^(title|description|default|examples?|deprecated|readOnly|writeOnly|nullable|discriminator|definitions|x-.*|\$.*)$/;

/** What is known of one value: the schemas that apply to it, and the unions whose member is still to be chosen. */
export interface Shape {
  parts: ASTNode[];
  unions: ASTNode[][];
  types: readonly TypeName[] | undefined;
}

export function narrow({ parts, unions, types }: Shape, more: ASTNode[]): Shape {
  const moreUnions = unionsOf(more);
  return {
    parts: parts.length > 0 ? more.concat(parts) : more,
    unions: unions.length > 0 ? unions.concat(moreUnions) : moreUnions,
    types,
  };
}

/** The schemas and all that they include unconditionally, through references and `allOf`. */
export function partsOf(nodes: ASTNode[]): ASTNode[] {
  if (!nodes.some(includesOthers)) return nodes;
  const parts = new Set(nodes);
  for (const part of parts) {
    for (const { target } of referencesOf(part)) if (target) parts.add(target);
    if (!isOnlyReference(part)) for (const member of part.allOf ?? []) parts.add(member);
  }
  return [...parts].filter((part) => !isOnlyReference(part));
}

export function includesOthers(node: ASTNode): boolean {
  return node.allOf !== undefined || referencesOf(node).length > 0;
}

function isOnlyReference({ $ref, dialect }: ASTNode): boolean {
  return $ref !== undefined && ignoresRefSiblings(dialect);
}

/** Whether a reference dangles, or means different schemas on different ways to it. */
export function hasUnclearReference(node: ASTNode): boolean {
  return referencesOf(node).some(({ target, alternatives }) => !target || alternatives);
}

/** The schema that a schema only points to, also by way of an `allOf` with one member. */
export function soleTargetOf(node: ASTNode): ASTNode | undefined {
  const only = node.allOf?.length === 1 && !node.$ref ? node.allOf[0] : undefined;
  if (only) return hasOnly(node, ["allOf"]) && !only.nullable ? soleTargetOf(only) : undefined;
  return node.$ref && (isOnlyReference(node) || hasOnly(node, [])) ? node.$ref.target : undefined;
}

export function hasOnly({ form, source }: ASTNode, keywords: string[]): boolean {
  for (const keyword in form === "keywords" ? (source as object) : {}) {
    if (!keywords.includes(keyword) && !WITHOUT_STRUCTURE.test(keyword)) return false;
  }
  return true;
}

export function unionsOf(parts: ASTNode[]): ASTNode[][] {
  const unions: ASTNode[][] = [];
  for (const { anyOf, oneOf } of parts) {
    if (anyOf) unions.push(anyOf);
    if (oneOf) unions.push(oneOf);
  }
  return unions;
}

/** The schemas that apply to some values only: members of unions, branches and dependencies, with all their parts. */
export function conditionalParts(parts: ASTNode[], unions: ASTNode[][]): ASTNode[] {
  if (unions.length === 0 && !parts.some(hasBranches)) return [];
  const found = new Set(partsOf([...unions.flat(), ...parts.flatMap(branchesOf)]));
  for (const part of found) {
    for (const inner of partsOf([...unionsOf([part]).flat(), ...branchesOf(part)])) found.add(inner);
  }
  return [...found];
}

function hasBranches({ thenSchema, elseSchema, dependentSchemas, dependencies }: ASTNode): boolean {
  return Boolean(thenSchema ?? elseSchema ?? dependentSchemas ?? dependencies);
}

function branchesOf({ thenSchema, elseSchema, dependentSchemas, dependencies }: ASTNode): ASTNode[] {
  const branches = [thenSchema, elseSchema, ...(dependentSchemas?.values() ?? []), ...(dependencies?.values() ?? [])];
  return branches.filter((branch): branch is ASTNode => branch !== undefined && !Array.isArray(branch));
}

/** The type of a schema that only names one scalar type, as most do. */
export function plainScalarType(node: ASTNode): Exclude<TypeName, "object" | "array"> | undefined {
  const type = node.types?.length === 1 ? node.types[0] : undefined;
  const isPlain = !includesOthers(node) && !node.anyOf && !node.oneOf && !node.nullable && !node.enum;
  return isPlain && node.const === undefined && type !== "object" && type !== "array" ? type : undefined;
}

export function valuesOf(parts: ASTNode[]): unknown[] | undefined {
  const constant = parts.find((part) => part.const !== undefined);
  return constant ? [constant.const] : parts.find((part) => part.enum)?.enum;
}

/** The types that all parts allow, or `undefined` if none names any. */
export function typesOf(parts: ASTNode[], outer?: readonly TypeName[]): readonly TypeName[] | undefined {
  let types = outer;
  for (const { types: named, form } of parts) {
    if (form === "false") return [];
    if (named) types = types ? [...new Set(types.flatMap((type) => commonTypes(type, named)))] : named;
  }
  const values = valuesOf(parts);
  if (!values) return types;
  const present = [...new Set(values.map(typeOf))];
  return types ? types.filter((type) => commonTypes(type, present).length > 0) : present;
}

/** Authors leave out the type of an object or array whose members they describe. */
export function impliedTypes(parts: ASTNode[], unions: ASTNode[][]): TypeName[] | undefined {
  const types = new Set<TypeName>();
  if (parts.some(({ properties }) => properties?.size)) types.add("object");
  if (parts.some(({ items, prefixItems, tupleItems }) => items ?? prefixItems ?? tupleItems)) types.add("array");
  if (types.size === 0) return undefined;
  for (const member of conditionalParts([], unions)) for (const type of member.types ?? []) types.add(type);
  return [...types];
}

export function isComposite({ properties, items, anyOf, oneOf }: ASTNode): boolean {
  return Boolean(properties ?? items ?? anyOf ?? oneOf);
}
