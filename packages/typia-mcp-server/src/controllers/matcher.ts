// typia interprets a schema anew for each value, at many times the cost of a call. Nearly every value is sound, and a
// matcher says so quickly. It is never the last word: what it does not recognise, typia coerces or explains.
import { type ASTNode, isObject, parseSchema } from "@toolshape/schema-ast";
import type { OpenApi } from "@typia/interface";
import { OpenApiValidator } from "@typia/utils";
import { once } from "../memoize.ts";

export type Matcher = (value: unknown) => boolean;

const TYPIA_CONSTRAINTS = ["format", "pattern", "minLength", "maxLength", "multipleOf", "uniqueItems"];

/**
 * Recognises plain JSON that fits one of typia's schemas, in its types only or in its constraints too.
 * As in typia, an object is closed unless the schema opens it.
 */
export function compileMatcher(schema: object, scope: "types" | "constraints"): Matcher {
  const referenced = new Map<ASTNode, () => Matcher>();

  function compile(node: ASTNode): Matcher {
    if (node.$ref) return node.$ref.target ? refer(node.$ref.target) : () => false;
    if (node.anyOf) {
      const members = node.anyOf.map(compile);
      return (value) => members.some((matches) => matches(value));
    }
    const matchers = [typeMatcher(node, compile), ...(scope === "constraints" ? constraintMatchers(node) : [])];
    if (node.enum) matchers.push((value) => (node.enum as unknown[]).includes(value));
    return matchers.reduce((first, second) => (value) => first(value) && second(value));
  }

  function refer(target: ASTNode): Matcher {
    const compiled = referenced.get(target) ?? once(() => compile(target));
    referenced.set(target, compiled);
    return (value) => compiled()(value);
  }

  return compile(parseSchema(schema));
}

function typeMatcher(node: ASTNode, compile: (node: ASTNode) => Matcher): Matcher {
  const type = node.types?.[0];
  switch (type) {
    case undefined:
      return node.form === "false" ? () => false : isJson;
    case "null":
      return (value) => value === null;
    case "number":
      return Number.isFinite;
    case "integer":
      return Number.isInteger;
    case "array": {
      const matchesItem = node.items ? compile(node.items) : isJson;
      return (value) => isArrayOf(value, matchesItem);
    }
    case "object":
      return objectMatcher(node, compile);
    default:
      return (value) => typeof value === type;
  }
}

function objectMatcher(node: ASTNode, compile: (node: ASTNode) => Matcher): Matcher {
  const { properties = new Map<string, ASTNode>(), required = [], additionalProperties } = node;
  const matchesOther = additionalProperties ? compile(additionalProperties) : () => false;
  // Tags come first, or each member of a recursive union would descend before it found itself the wrong one.
  const members = [...properties]
    .sort(([, a], [, b]) => Number(!a.enum) - Number(!b.enum))
    .map(([key, property]) => ({ key, matches: compile(property), isRequired: required.includes(key) }));
  return (value) => {
    if (!isPlainObject(value)) return false;
    for (const { key, matches, isRequired } of members) {
      const member = value[key];
      if (member === undefined ? isRequired : !matches(member)) return false;
    }
    for (const key in value) if (!properties.has(key) && !matchesOther(value[key])) return false;
    return true;
  };
}

function constraintMatchers({ types, constraints }: ASTNode): Matcher[] {
  if (!constraints) return [];
  const { minimum = -Infinity, maximum = Infinity, minItems = 0, maxItems = Infinity } = constraints;
  const [above, below] = [constraints.exclusiveMinimum ?? -Infinity, constraints.exclusiveMaximum ?? Infinity];
  const isWithinBounds: Matcher = (value) => {
    if (Array.isArray(value)) return value.length >= minItems && value.length <= maxItems;
    return typeof value !== "number" || (value >= minimum && value <= maximum && value > +above && value < +below);
  };
  if (!TYPIA_CONSTRAINTS.some((keyword) => keyword in constraints)) return [isWithinBounds];
  const schema = { type: types?.[0], items: {}, ...constraints } as OpenApi.IJsonSchema;
  return [(value) => OpenApiValidator.validate({ components: {}, schema, value, required: true }).success];
}

function isJson(value: unknown): boolean {
  if (typeof value !== "object")
    return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
  return value === null || isArrayOf(isPlainObject(value) ? Object.values(value) : value, isJson);
}

function isArrayOf(value: unknown, matches: Matcher): boolean {
  if (!Array.isArray(value)) return false;
  // Unlike `every`, this sees the holes of a sparse array.
  for (const item of value) if (!matches(item)) return false;
  return true;
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return isObject(value) && Object.getPrototypeOf(value) === Object.prototype;
}
