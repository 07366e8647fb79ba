// The keywords that Ajv gets wrong for us. It knows no BigInt, its equality throws on a key named `valueOf` and
// compares every pair of items, and by its division 19.99 is no multiple of 0.01.
import type { TypeName } from "@toolshape/schema-ast";
import { canonicalJson } from "@toolshape/schema-ast/internal";
import { _, type Code, type CodeKeywordDefinition, type KeywordDefinition, type Name } from "ajv/dist/2020.js";
import { hasRepeats } from "../values.ts";
import type { Schema } from "./schema.ts";

type Numeric = number | bigint;

/** Whether a number beyond 2^53 counts as an integer. In arguments it does not, since it may have lost digits. */
export type Integers = "exact" | "any";

export function ownKeywords(integers: Integers): KeywordDefinition[] {
  return [
    {
      keyword: "types",
      before: "not",
      code(context): void {
        const tests = (context.schema as TypeName[]).map((type) => typeTest(type, context.data, integers));
        context.pass(tests.reduce((all, test) => _`${all} || ${test}`, _`false`));
      },
    },
    tested("enum", (members: unknown[]) => {
      const scalars = new Set(members);
      const texts = new Set(members.filter((member) => typeof member !== "string").map(canonicalJson));
      const hasComposites = members.some((member) => typeof member === "object" && member !== null);
      return (value) =>
        scalars.has(value) ||
        ((isNumeric(value) || (hasComposites && typeof value === "object")) && texts.has(canonicalJson(value)));
    }),
    tested(
      "uniqueItems",
      (isAsked) => (value) => !isAsked || !Array.isArray(value) || !hasRepeats(value.map(canonicalJson)),
    ),
    tested("multipleOf", (step: Numeric) => (value) => !isNumeric(value) || isMultiple(value, step)),
    bound("minimum", _`>=`),
    bound("maximum", _`<=`),
    bound("exclusiveMinimum", _`>`),
    bound("exclusiveMaximum", _`<`),
  ];
}

/** A keyword that is a plain function. Ajv's own kind of these builds an object of context for every value. */
export function tested<Operand>(
  keyword: string,
  testFor: (operand: Operand, owner: Schema) => (value: unknown) => boolean,
): CodeKeywordDefinition {
  return {
    keyword,
    code(context): void {
      const test = context.gen.scopeValue("keyword", { ref: testFor(context.schema, context.parentSchema as Schema) });
      context.pass(_`${test}(${context.data})`);
    },
  };
}

function bound(keyword: string, operator: Code): KeywordDefinition {
  return {
    keyword,
    code(context): void {
      const { data, schemaCode } = context;
      context.pass(_`(typeof ${data} != "number" && typeof ${data} != "bigint") || ${data} ${operator} ${schemaCode}`);
    },
  };
}

function typeTest(type: TypeName, data: Name, integers: Integers): Code {
  switch (type) {
    case "null":
      return _`${data} === null`;
    case "array":
      return _`Array.isArray(${data})`;
    case "object":
      return _`(typeof ${data} == "object" && ${data} !== null && !Array.isArray(${data}))`;
    case "number":
      return _`Number.isFinite(${data}) || typeof ${data} == "bigint"`;
    case "integer":
      return integers === "exact"
        ? _`Number.isSafeInteger(${data}) || typeof ${data} == "bigint"`
        : _`Number.isInteger(${data}) || typeof ${data} == "bigint"`;
    default:
      return _`typeof ${data} == ${type}`;
  }
}

function isNumeric(value: unknown): value is Numeric {
  return typeof value === "number" || typeof value === "bigint";
}

function isMultiple(value: Numeric, step: Numeric): boolean {
  const isWhole = (number: Numeric): boolean => typeof number === "bigint" || Number.isInteger(number);
  if (isWhole(step)) return isWhole(value) && BigInt(value) % BigInt(step) === 0n;
  const quotient = Number(value) / Number(step);
  return Math.abs(quotient - Math.round(quotient)) <= Math.abs(quotient) * 2 * Number.EPSILON;
}
