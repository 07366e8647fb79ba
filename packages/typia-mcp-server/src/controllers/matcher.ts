// typia interprets a schema anew for each value, at many times the cost of a call. Nearly every value is sound, and a
// matcher says so quickly. It is never the last word: what it does not recognise, typia coerces or explains.
import { type ASTNode, isObject, parseSchema } from "@toolshape/schema-ast";
import { once } from "../memoize.ts";
import { constraintMatcher } from "./constraint-matcher.ts";

type Matcher = (value: unknown) => boolean;

const nothing: Matcher = () => false;

/**
 * Recognises plain JSON that fits one of typia's schemas, in its types only or in its constraints too.
 * As in typia, an object is closed unless the schema opens it.
 */
export function compileMatcher(schema: object, scope: "types" | "constraints"): Matcher {
  const referenced = new Map<ASTNode, () => Matcher>();

  function compile(node: ASTNode): Matcher {
    if (node.$ref) return node.$ref.target ? refer(node.$ref.target) : nothing;
    if (node.anyOf) {
      const members = node.anyOf.map((member) => memberMatcher(member, compile));
      return (value) => members.some((matches) => matches(value));
    }
    const hasType = node.enum ? enumMatcher(node.enum) : typeMatcher(node, compile);
    if (scope === "types" || !node.constraints) return hasType;
    const isWithinConstraints = constraintMatcher(node);
    return (value) => hasType(value) && isWithinConstraints(value);
  }

  function refer(target: ASTNode): Matcher {
    const compiled = referenced.get(target) ?? once(() => compile(target));
    referenced.set(target, compiled);
    return (value) => compiled()(value);
  }

  return compile(parseSchema(schema));
}

function enumMatcher(values: unknown[]): Matcher {
  const allowed = new Set(values);
  return (value) => allowed.has(value);
}

function typeMatcher(node: ASTNode, compile: (node: ASTNode) => Matcher): Matcher {
  switch (node.types?.[0]) {
    case undefined:
      return node.form === "false" ? nothing : isJson;
    case "null":
      return (value) => value === null;
    case "boolean":
      return (value) => typeof value === "boolean";
    case "string":
      return (value) => typeof value === "string";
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
  }
}

function objectMatcher(node: ASTNode, compile: (node: ASTNode) => Matcher): Matcher {
  const { properties = new Map<string, ASTNode>(), additionalProperties } = node;
  const required = new Set(node.required);
  const members = Array.from(properties, ([key, property]) => ({
    key,
    matches: compile(property),
    isRequired: required.has(key),
  }));
  const byKey = new Map(members.map((member) => [member.key, member]));
  const other = { key: "", matches: additionalProperties ? compile(additionalProperties) : nothing, isRequired: false };
  return (value) => {
    if (!isPlainObject(value)) return false;
    let position = 0;
    let missing = required.size;
    for (const key in value) {
      // Keys mostly come in the order of their type, which saves looking them up.
      const expected = members[position++];
      const member = expected?.key === key ? expected : (byKey.get(key) ?? other);
      if (!member.matches(value[key])) return false;
      if (member.isRequired) missing--;
    }
    return missing === 0;
  };
}

/** Looks at an object's tags first, or each member of a recursive union would descend before it met the wrong one. */
function memberMatcher(node: ASTNode, compile: (node: ASTNode) => Matcher): Matcher {
  const matches = compile(node);
  const { properties = [], required = [] } = node.$ref?.target ?? node;
  const tags = [...properties].filter(([key, property]) => property.enum && required.includes(key));
  if (tags.length === 0) return matches;
  return (value) =>
    isObject(value) && tags.every(([key, tag]) => (tag.enum as unknown[]).includes(value[key])) && matches(value);
}

function isJson(value: unknown): boolean {
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return true;
  return isArrayOf(isPlainObject(value) ? Object.values(value) : value, isJson);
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
