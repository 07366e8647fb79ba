// The places where no capture shows what ChatGPT does, each with the evidence that the prediction follows.
import { type Loss, lossKind } from "../shared/losses.ts";

const HINT = "Nothing needs to change. To be sure, compare with a dump from ChatGPT (see toolshape's CONTRIBUTING.md).";
const BUILT_IN = "follows ChatGPT's built-in tools";
const EDITED = "follows one edited capture";

function predicted(subject: string, basis: string): Loss {
  return lossKind("unverified")(`No capture shows ${subject}; the text ${basis}.`, HINT);
}

export const NO_DESCRIPTION: Loss = predicted("a tool without a description", "starts at the fence");
export const ODD_NAME: Loss = predicted("a long name, or one with other than letters, digits and _", "keeps it");
export const LARGE: Loss = predicted("a schema this large", "assumes that nothing is cut");
export const OLDER_INPUT: Loss = predicted("this form of an older draft", "follows one report that it is refused");
export const OLDER_OUTPUT: Loss = predicted("this form of an older draft in an output", "assumes that it is accepted");
export const MALFORMED_OUTPUT: Loss = predicted("a malformed output", "assumes that it is refused, as an input is");

export const LONE_TITLE: Loss = predicted("a title without a description", BUILT_IN);
export const MEMBER_TITLE: Loss = predicted("the title of an array item or union member", BUILT_IN);
export const BLANK_LINE: Loss = predicted("a blank line in a description", BUILT_IN);
export const UNION_DEFAULT: Loss = predicted("a default on a union", BUILT_IN);
export const NOTES_ABOVE: Loss = predicted("a default on a type of several lines", "puts it above, like constraints");
export const NOTE_ORDER: Loss = predicted("these constraints together", "guesses their order");
export const SLASH: Loss = predicted("a slash in a pattern", `${EDITED} and leaves it unescaped`);
export const NON_ASCII: Loss = predicted("a JSON value that is not ASCII", "leaves it unescaped");
export const KEY_ORDER: Loss = predicted("a JSON object with unsorted keys", "keeps their order");
export const MAP_COMMENT: Loss = predicted("a comment on the values of a map", "treats them like a property");
export const PATTERN_DIALECT: Loss = predicted(
  "a pattern that JavaScript and Python read differently",
  "assumes that the tool is accepted",
);
export const LONE_BOOLEAN: Loss = predicted("an output with only one of true and false", "follows one with both");
export const ARRAY_CONSTRAINTS: Loss = predicted("these array keywords in an output", "lists them like the others");

export const BLOCK_UNION_ITEMS: Loss = predicted("an array of a union of several lines", EDITED);
export const UNION_ITEMS: Loss = predicted("an array of an enum or union", "has parentheses, which Harmony omits");
export const NESTED_COMPOSITION: Loss = predicted("a composition within another", "has parentheses");
export const COMPOSITION_SIBLINGS: Loss = predicted("a composition beside another type", "shows only one of them");
export const OPAQUE_NEGATION: Loss = predicted('"not" without an enum', EDITED);
export const TYPE_LIST_DETAIL: Loss = predicted(
  "a list of types with properties, items or constraints",
  "keeps them, though Harmony drops them",
);
export const IMPLIED_TYPE: Loss = predicted('properties or items without a "type"', "takes the type as given");
export const TUPLE_DETAIL: Loss = predicted("a tuple with a length or with commented members", "shows the types alone");
export const ROOT_UNION: Loss = predicted("a union at the root of an input", "follows one report");

export const REFERENCE_SIBLINGS: Loss = predicted('keywords beside "$ref"', "lets annotations win over the target's");
export const OTHER_POINTER: Loss = predicted(
  "a reference to elsewhere than a definition",
  "treats it like #/definitions",
);
export const REPEATED_DEFINITION: Loss = predicted(
  "whether a definition is inlined once, or wherever no other holds it",
  "assumes the second",
);
