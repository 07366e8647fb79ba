import type { ASTNode } from "@toolshape/schema-ast";
import { changedType, type Loss, lostConstraint, lostDescription, lostType } from "../shared/losses.ts";

const REFERENCE = lostType("Harmony does not follow references, so this is any.", "Write the schema in place.");
const ANY_OF = lostType(
  'Harmony does not read "anyOf", so this is any.',
  'Use "oneOf" if the members exclude each other. For an optional value, give its one type and leave it out of "required".',
);
const ALL_OF = lostType('Harmony does not read "allOf", so this is any.', "Merge the members into one schema.");
const CONSTANT = lostType(
  'Harmony does not read "const", so this is any.',
  'Write { "type": "string", "enum": [value] }, or name the value in the description.',
);
const NULL = lostType(
  'Harmony shows "type": "null" as any.',
  'Write "type": ["string", "null"] or "nullable": true instead of a variant for null.',
);
const UNTYPED = lostType(
  'Harmony shows any unless "type" is object, array, string, number, integer or boolean.',
  'Give the schema one of these as its "type".',
);

/** Why a schema is shown as `any`. */
export function shownAsAny(node: ASTNode): Loss {
  if (node.$ref ?? node.$dynamicRef ?? node.$recursiveRef) return REFERENCE;
  if (node.anyOf) return ANY_OF;
  if (node.allOf) return ALL_OF;
  if (node.types?.[0] === "null") return NULL;
  return node.const === undefined ? UNTYPED : CONSTANT;
}

export const UNION_ITEMS: Loss = changedType(
  'Harmony writes an array of a union without parentheses: "a" | "b"[] reads as "a", or an array of "b".',
  "Say in the description that this is a list, and what it may hold.",
);
export const UNESCAPED_VALUE: Loss = changedType(
  "Harmony does not escape the quotes or line breaks in these values.",
  "Use values without them.",
);
export const MIXED_ENUM: Loss = changedType(
  'Only the strings of this "enum" are shown.',
  "Name the other values in the description.",
);
export const HIDDEN_DESCRIPTION: Loss = lostDescription(
  "Harmony shows no description at this place.",
  "Move it to the description of the property or tool that holds it.",
);
export const VARIANT_DESCRIPTION: Loss = lostDescription(
  "Harmony drops the first variant's description when the property has one, and both when they are equal.",
  "Put what it says into the property's description, and remove it here.",
);
export const OTHER_EXAMPLES: Loss = lostConstraint(
  "Only the examples that are strings are shown.",
  "Put the others into the description.",
);
