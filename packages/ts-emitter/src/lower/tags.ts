// The tags of a doc comment: one for each rule that a type cannot state.
import {
  type Annotations,
  type ASTNode,
  type Constraints,
  stringifyJson,
  withNumericBounds,
} from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { Kind } from "../model/kinds.ts";
import { NO_TEXTS, type Type } from "../model/type.ts";

/** A longer conditional is not quoted in the comment. */
const MAX_CONDITIONAL_LENGTH = 300;
/** A longer definition is not quoted, since that would repeat it at every use. */
const MAX_DEFINITION_LENGTH = 2_000;

const definitionTexts = new WeakMap<ASTNode, string>();

export function tagsOf(node: ASTNode, type: Type): readonly string[] {
  const tags: string[] = [];
  if (isWhole(node)) tags.push("@integer");
  if (node.constraints) addConstraints(tags, withNumericBounds(node.constraints), type);
  addSubschemas(tags, node);
  if (node.default !== undefined) tags.push(`@default ${stringifyJson(node.default)}`);
  if (node.annotations) addAnnotations(tags, node.annotations);
  // A list that grew by `push` has spare room, and this one is kept for as long as its type.
  return tags.length > 0 ? tags.slice() : NO_TEXTS;
}

function isWhole({ types, enum: values, const: value }: ASTNode): boolean {
  if (!types || values || value !== undefined) return false;
  return types.length === 1 ? types[0] === "integer" : types.includes("integer") && !types.includes("number");
}

function addConstraints(tags: string[], constraints: Constraints, type: Type): void {
  for (const keyword in constraints) {
    const value = constraints[keyword as keyof Constraints];
    if (typeof value === "string") tags.push(`@${keyword} ${asWord(value)}`);
    else if (keyword === "uniqueItems" && value) tags.push("@uniqueItems");
    else if (typeof value === "bigint" && !isLimitOf64Bits(value)) tags.push(`@${keyword} ${value}`);
    else if (typeof value === "number" && !isNoise(keyword, value) && !isSaidByTuple(keyword, value, type))
      tags.push(`@${keyword} ${value}`);
  }
}

/** Generators write the limits of their number type as bounds, and a minimum length of 0. */
function isNoise(keyword: string, value: number): boolean {
  if (value === 0) return keyword === "minLength" || keyword === "minItems" || keyword === "minProperties";
  return /^(?:exclusiveM|m)in/.test(keyword) ? value <= Number.MIN_SAFE_INTEGER : value >= Number.MAX_SAFE_INTEGER;
}

function isLimitOf64Bits(bound: bigint): boolean {
  return [2 ** 63, 2 ** 64].includes(Math.abs(Number(bound)));
}

/** Whether a keyword bounds a length that the type, a tuple, bounds at least as tightly. */
function isSaidByTuple(keyword: string, bound: number, { core }: Type): boolean {
  if (keyword !== "minItems" && keyword !== "maxItems") return false;
  const arrays = (core.shape.form === "union" ? core.children : [core]).filter(({ kinds }) => kinds & Kind.array);
  const isBounded = ({ core: { shape } }: Type): boolean =>
    shape.form === "array" &&
    (keyword === "minItems" ? shape.required >= bound : !shape.rest && shape.elements.length <= bound);
  return arrays.length > 0 && arrays.every(isBounded);
}

/** Keywords that hold schemas, but that no type can state in full, are quoted. */
function addSubschemas(tags: string[], node: ASTNode): void {
  if (limitsKeys(node)) tags.push(`@propertyNames ${quoted(node.propertyNames as ASTNode)}`);
  if (node.contains) tags.push(`@contains ${quoted(node.contains)}`);
  if (node.contentSchema) tags.push(`@contentSchema ${quoted(node.contentSchema)}`);
  if (node.not && !refusesEverything(node)) tags.push(`@not ${quoted(node.not)}`);
  if (node.dependentRequired ?? node.dependencies) {
    const lists = [...(node.dependentRequired ?? []), ...(node.dependencies ?? [])].filter(([, held]) =>
      Array.isArray(held),
    );
    if (lists.length > 0) tags.push(`@dependentRequired ${stringifyJson(Object.fromEntries(lists))}`);
  }
  if (node.ifSchema && (node.thenSchema ?? node.elseSchema)) {
    // The branches are in the type as well, and their descriptions with them.
    const clauses = (["if", "then", "else"] as const).flatMap((keyword) => {
      const schema = node[`${keyword}Schema`];
      return schema ? `@${keyword} ${stringifyJson(withoutDescriptions(schema.source))}` : [];
    });
    const conditional = clauses.join(" ");
    if (conditional.length <= MAX_CONDITIONAL_LENGTH) tags.push(conditional);
  }
}

/** Whether a schema has `not: {}`, which is how some generators write `false`. */
export function refusesEverything({ not }: ASTNode): boolean {
  return not !== undefined && not.form !== "false" && Object.keys(not.source as object).length === 0;
}

/** Whether `propertyNames` says more than that keys are strings. */
export function limitsKeys({ propertyNames }: ASTNode): boolean {
  if (propertyNames?.form !== "keywords") return false;
  return Object.entries(propertyNames.source as object).some(([key, value]) => key !== "type" || value !== "string");
}

function withoutDescriptions(value: unknown): unknown {
  if (!isObject(value)) return Array.isArray(value) ? value.map(withoutDescriptions) : value;
  const kept = Object.entries(value).filter(([key, member]) => key !== "description" || typeof member !== "string");
  return Object.fromEntries(kept.map(([key, member]) => [key, withoutDescriptions(member)]));
}

/** A schema as JSON. For a bare reference it is the definition, since no alias may exist for that. */
function quoted({ source, $ref }: ASTNode): string {
  const target = $ref?.target;
  if (!target || Object.keys(source as object).length > 1) return stringifyJson(source);
  const text = definitionTexts.get(target) ?? stringifyJson(target.source);
  definitionTexts.set(target, text);
  return text.length > MAX_DEFINITION_LENGTH ? stringifyJson(source) : text;
}

function addAnnotations(tags: string[], annotations: Annotations): void {
  for (const keyword of ["contentEncoding", "contentMediaType"] as const) {
    if (annotations[keyword]) tags.push(`@${keyword} ${asWord(annotations[keyword])}`);
  }
  for (const example of [annotations.example, ...(annotations.examples ?? [])]) {
    if (example !== undefined) tags.push(`@example ${stringifyJson(example)}`);
  }
  for (const flag of ["readOnly", "writeOnly", "deprecated"] as const) if (annotations[flag]) tags.push(`@${flag}`);
}

/** A pattern or a format as written, unless only quotes can show where it ends. */
function asWord(text: string): string {
  return /^$|^[\s"]|\s$|\s@|[\n\r\u2028\u2029]/.test(text) ? JSON.stringify(text) : text;
}
