// The keywords that give a value no structure: the target takes them as they are, or they go into the description.

import { type ASTNode, type TypeName, withNumericBounds } from "@toolshape/schema-ast";
import type { Keywords } from "../schema-document.ts";
import type { Abilities } from "./abilities.ts";
import type { Form } from "./form.ts";

const NUMERIC = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "format"];
const CONSTRAINTS: Partial<Record<TypeName, string[]>> = {
  string: ["minLength", "maxLength", "pattern", "format"],
  number: NUMERIC,
  integer: NUMERIC,
  array: ["minItems", "maxItems", "uniqueItems"],
  object: ["minProperties", "maxProperties"],
};

/** These hold schemas or names of the original, which would be untrue of an adapted value. */
const ALWAYS_MOVED = new Set(
  `not if then else contentEncoding contentMediaType contains minContains maxContains dependencies dependentRequired
  dependentSchemas propertyNames patternProperties`.split(/\s+/),
);

export function constraintsOf(parts: ASTNode[], type: TypeName, abilities: Abilities): Pick<Form, "kept" | "moved"> {
  let kept: Keywords | undefined;
  let moved: Keywords | undefined;
  for (const part of parts) {
    const constraints = part.constraints && (withNumericBounds(part.constraints) as Keywords);
    for (const keyword in constraints) {
      const value = constraints[keyword];
      if (value === false || kept?.[keyword] === value) continue;
      if (!CONSTRAINTS[type]?.includes(keyword)) {
        if (type !== "null" && isOnWrongType(keyword, part)) moved = withKeyword(moved, keyword, value);
        continue;
      }
      // An adapted object has more keys than its original, or fewer.
      const isKept = type !== "object" && kept?.[keyword] === undefined && abilities.allows(keyword, value);
      if (isKept) kept = withKeyword(kept, keyword, value);
      else moved = withKeyword(moved, keyword, value);
    }
    for (const keyword in part.form === "keywords" ? (part.source as Keywords) : undefined) {
      if (ALWAYS_MOVED.has(keyword)) moved = withKeyword(moved, keyword, (part.source as Keywords)[keyword]);
    }
  }
  return { kept, moved };
}

/** A string's `minimum` checks nothing, but its author meant something by it. */
function isOnWrongType(keyword: string, { types }: ASTNode): boolean {
  return types !== undefined && !types.some((type) => CONSTRAINTS[type]?.includes(keyword));
}

/** Gives a form what its schemas say to a reader. The outermost schema's words come first. */
export function annotate(form: Form, nodes: ASTNode[], keepsDefault: boolean): Form {
  for (const { title, description, default: fallback, annotations } of nodes.length > 1 ? nodes.toReversed() : nodes) {
    if (title) form.title = title;
    if (description && !form.description?.includes(description)) {
      form.description = form.description ? `${description}\n${form.description}` : description;
    }
    // A default is a value of the original schema. Only a scalar is sure to look the same in the adapted one.
    if (keepsDefault && form.kind === "scalar" && fallback !== null)
      form.kept = withKeyword(form.kept, "default", fallback);
    else form.moved = withKeyword(form.moved, "default", fallback);
    if (!annotations) continue;
    form.moved = withKeyword(form.moved, "examples", annotations.examples ?? annotations.example);
    form.moved = withKeyword(form.moved, "deprecated", annotations.deprecated || undefined);
  }
  return form;
}

/** Most forms have no keyword of either kind, and get no object for them. */
export function withKeyword(keywords: Keywords | undefined, keyword: string, value: unknown): Keywords | undefined {
  if (value === undefined) return keywords;
  const result = keywords ?? {};
  result[keyword] = value;
  return result;
}
