import type { ASTNode } from "@toolshape/schema-ast";
import type { OpenApi } from "@typia/interface";
import { OpenApiValidator } from "@typia/utils";

const BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minItems", "maxItems"];

/** The everyday spellings of the commonest formats. typia is asked about the others. */
const PLAIN_FORMATS = new Map([
  ["email", /^\w+(?:[.+-]\w+)*@[a-z\d]+(?:-[a-z\d]+)*(?:\.[a-z\d]+)+$/i],
  ["uuid", /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i],
  ["date-time", /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])T(?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:\.\d+)?Z$/],
]);

/** Whether a value of the right type is within a schema's constraints. */
export function constraintMatcher({ types, constraints = {} }: ASTNode): (value: unknown) => boolean {
  const keywords = Object.keys(constraints);
  if (keywords.every((keyword) => BOUNDS.includes(keyword))) {
    const { minimum = -Infinity, maximum = Infinity, minItems = 0, maxItems = Infinity } = constraints;
    const above = Number(constraints.exclusiveMinimum ?? -Infinity);
    const below = Number(constraints.exclusiveMaximum ?? Infinity);
    return (value) => {
      if (typeof value === "number") return value >= minimum && value <= maximum && value > above && value < below;
      return !Array.isArray(value) || (value.length >= minItems && value.length <= maxItems);
    };
  }
  const plain = keywords.length === 1 ? PLAIN_FORMATS.get(constraints.format ?? "") : undefined;
  const schema = { type: types?.[0], items: {}, ...constraints } as OpenApi.IJsonSchema;
  const validate = OpenApiValidator.create({ components: {}, schema, required: true });
  return (value) => (typeof value === "string" && plain?.test(value)) || validate(value).success;
}
