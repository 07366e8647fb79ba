import type { CheckResult } from "@toolshape/schema-ast";
import type { ILlmSchema } from "@typia/interface";
import { LlmJson } from "@typia/utils";
import { typeErrors } from "../errors.ts";
import { asJson, editSchema, type Keywords } from "../json.ts";
import { once, perSchema } from "../memoize.ts";
import type { Validation } from "./controller.ts";
import { compileMatcher } from "./matcher.ts";

type Validate = (value: unknown) => Validation;

/** typia compiles a pattern without the flag `u`, so it would read `\p{L}` as those very characters. */
const UNICODE_MODE_ESCAPE = /\\[pPu]\{/;

/** To typia, an object that does not mention other keys is closed, and their values are its to reinterpret. */
const withExplicitOpenness = perSchema((schema: object) =>
  editSchema(schema, (keywords) => {
    if (keywords.type !== "object") return;
    keywords.properties ??= {};
    if ((keywords.additionalProperties ?? true) === true) keywords.additionalProperties = {};
  }),
);

/** Reads a schema as its author meant it: other keys are refused only where it says so. */
export const declaredValidator: (schema: object) => Validate = perSchema((schema) =>
  validator(
    editSchema(withExplicitOpenness(schema), (keywords, { constraints }) => {
      if (UNICODE_MODE_ESCAPE.test(constraints?.pattern ?? "")) delete keywords.pattern;
      // To typia a URL has a public domain, which `http://localhost:3000` lacks.
      if (keywords.format === "url") keywords.format = "iri";
    }),
  ),
);

/** Refuses every key that a TypeScript type does not name, so that a method cannot leak one. */
export const exactValidator: (schema: object) => Validate = perSchema((schema) =>
  validator(
    editSchema(schema, (keywords, { properties, path }) => {
      // This is the type `object`, which names no key and means any.
      if (keywords.type === "object" && !properties?.size && path !== "") keywords.additionalProperties ||= true;
    }),
  ),
);

/** In typia's strict mode, constraints stand in the descriptions. */
export const strictModeValidator: (schema: object) => Validate = perSchema((schema) => {
  const validate = LlmJson.validate(schema as ILlmSchema.IParameters, true, { strict: true });
  return (value) => validate(asJson(value));
});

/** The `data` that it gives is plain JSON. */
function validator(schema: object): Validate {
  const matches = compileMatcher(schema, "constraints");
  const validate = once(() => LlmJson.validate(schema as ILlmSchema.IParameters, true));
  return (value) => (matches(value) ? { success: true, data: value } : validate()(asJson(value)));
}

const coercer = perSchema((parameters: object) => {
  const schema: object = withExplicitOpenness(parameters);
  const hasRightTypes = compileMatcher(schema, "types");
  return (args: unknown): unknown =>
    hasRightTypes(args) ? args : undoMisreadNumbers(LlmJson.coerce(args, schema as ILlmSchema.IParameters), args);
});

/** Coerces, then validates. A failure is the arguments with a `// ❌` comment at each fault. */
export function checkArguments(args: unknown, parameters: object, validate: Validate): CheckResult {
  const checked = validate(coercer(parameters)(args ?? {}));
  if (checked.success) return { success: true, data: checked.data };
  return { success: false, errors: checked.errors, feedback: LlmJson.stringify(checked) };
}

/** typia reads "1,000" as 1 and "12abc" as 12. Put back, such a string fails validation and the model corrects it. */
function undoMisreadNumbers(coerced: unknown, given: unknown): unknown {
  if (typeof coerced === "number") return typeof given === "string" && Number(given) !== coerced ? given : coerced;
  if (coerced === given || coerced === null || typeof coerced !== "object") return coerced;
  // typia made this object from JSON text, which may be loose, or quoted more than once.
  if (typeof given === "string") return undoMisreadNumbers(coerced, LlmJson.parse(given).data);
  const members = coerced as Keywords;
  const givenMembers: Keywords = Object(given);
  for (const key of Object.keys(members)) members[key] = undoMisreadNumbers(members[key], givenMembers[key]);
  return members;
}

/** @throws a ToolError that shows the value with its faults marked. */
export function validOutput(toolName: string, checked: Validation, remark = ""): unknown {
  if (checked.success) return checked.data;
  throw typeErrors(toolName, "output", LlmJson.stringify(checked) + remark);
}
