import type { ASTNode, Diagnostic } from "@toolshape/schema-ast";

export const SAY_IN_WORDS = "Remove it, say it in the description, and check it in the tool.";

const KEYWORD_HINTS = new Map([
  ["$schema", "Remove it."],
  ["$ref", "Write the schema in place."],
  ["$defs", "Write each definition where it is used."],
  ["definitions", "Write each definition where it is used."],
  ["const", 'Write { "type": "string", "enum": [value] }.'],
  ["oneOf", 'Use "anyOf".'],
  ["allOf", "Merge the members into one schema."],
  ["examples", 'Use "example", which holds one.'],
]);

export function keywordHint(keyword: string): string {
  return KEYWORD_HINTS.get(keyword) ?? SAY_IN_WORDS;
}

type Library = "Zod" | "pydantic" | "typia";
type Advice = Partial<Record<Library, string>>;

const NO_CONSTRAINT: Advice = {
  Zod: "check it with .refine()",
  pydantic: "check it in a field_validator",
  typia: "drop the tag, and check it in the method",
};
const NO_TUPLE: Advice = {
  Zod: "use z.array() or z.object() for z.tuple()",
  pydantic: "use a list or a model for the tuple",
  typia: "use an array or an interface for the tuple",
};
const NO_MAP: Advice = {
  Zod: "use an array of { key, value } for z.record()",
  pydantic: "use a list of models for the dict",
  typia: "use an array of { key, value } for the Record",
};
const CONSTRAINTS = `minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems
  uniqueItems pattern format unsupported_format unsupported_regex`.split(/\s+/);

/** How to follow a hint in the code that generated the schema: by a finding's code or, failing that, its keyword. */
const ADVICE = new Map<string, Advice>([
  ...CONSTRAINTS.map((topic): [string, Advice] => [topic, NO_CONSTRAINT]),
  ["items", NO_TUPLE],
  ["prefixItems", NO_TUPLE],
  ["propertyNames", NO_MAP],
  ["empty_object", NO_MAP],
  ["oneOf", { Zod: "use z.union() for z.discriminatedUnion()", pydantic: "leave out the discriminator" }],
  ["allOf", { Zod: "use .extend() for .and()" }],
  ["const", { Zod: "use z.enum([value]) for z.literal()" }],
  ["open_object", { Zod: "use z.strictObject()", pydantic: 'set model_config = ConfigDict(extra="forbid")' }],
  [
    "optional_property",
    {
      Zod: "use .nullable() for .optional()",
      pydantic: "write x: T | None without a default",
      typia: "write x: T | null for x?: T",
    },
  ],
  ["missing_items", { pydantic: "write list[T] for list" }],
  [
    "missing_type",
    {
      Zod: "replace z.any() and z.unknown()",
      pydantic: "annotate the parameter, and not as Any",
      typia: "replace any and unknown",
    },
  ],
  [
    "root_keyword",
    {
      Zod: "write z.object({ input: theUnion })",
      pydantic: "make the union a field of a model",
      typia: "take { input: A | B }",
    },
  ],
  ["invalid_property_name", { pydantic: "change the field's alias" }],
]);

/** A finding's hint, and how to follow it in the library that made the schema, or in each if that is not plain. */
export function hintForAuthor(
  { code, keyword = "", hint }: Pick<Diagnostic, "code" | "keyword" | "hint">,
  root: ASTNode,
): string | undefined {
  const advice = ADVICE.get(code) ?? ADVICE.get(keyword);
  if (!advice) return hint;
  const library = libraryOf(root);
  const fitting = Object.entries(advice).filter(([name]) => !library || name === library);
  return [hint, ...fitting.map(([name, words]) => `In ${name}, ${words}.`)].join(" ");
}

/** Zod names its dialect, pydantic gives the root a title, and typia writes `$defs` even if it is empty. */
function libraryOf({ identity, title, $defs }: ASTNode): Library | undefined {
  if (identity?.$schema) return title ? undefined : "Zod";
  if (title) return "pydantic";
  return $defs?.size === 0 ? "typia" : undefined;
}
