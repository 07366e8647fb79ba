// The keys and values that a policy and an entry may have.
import { isObject, toRegExp } from "@toolshape/schema-ast/internal";
import { KEYWORDS, type Operand } from "./condition.ts";
import { type Check, eachOf, unknownName } from "./problem.ts";
import { ACTIONS, type Rule } from "./rule.ts";

const TYPES = ["string", "number", "integer", "boolean", "null", "array", "object"];

const isText = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";
const isScalar = (value: unknown): boolean => ["string", "number", "boolean"].includes(typeof value);
const isOneOrMore = (value: unknown, test: (item: unknown) => boolean): boolean =>
  [value].flat().length > 0 && [value].flat().every(test);

const must = (what: string, test: (value: unknown) => boolean): Check => {
  return (value, path) => (test(value) ? [] : [{ path, message: `must be ${what}.` }]);
};

function listOf(check: Check): Check {
  return (value, path) => (Array.isArray(value) ? eachOf(value, path, check) : [{ path, message: "must be a list." }]);
}

function objectOf(what: string, checks: Record<string, Check>, required: string[] = []): Check {
  return (value, path) => {
    if (!isObject(value)) return [{ path, message: `must be ${what}.` }];
    const problems = Object.entries(value).flatMap(([key, member]) => {
      if (!Object.hasOwn(checks, key))
        return unknownName([...path, key], `is no key of ${what}`, key, Object.keys(checks));
      return member === undefined ? [] : (checks[key] as Check)(member, [...path, key]);
    });
    const missing = problems.length > 0 ? [] : required.filter((key) => value[key] === undefined);
    return [...problems, ...missing.map((key) => ({ path, message: `has no "${key}".` }))];
  };
}

const claims: Check = (value, path) => {
  if (!isObject(value) || Object.keys(value).length === 0)
    return [{ path, message: "must name a token's claims, such as { groups: managers }." }];
  const values = must("a value or a list of values", (claim) => isOneOrMore(claim, isScalar));
  return eachOf(value, path, (claim, at) => (isObject(claim) ? claims : values)(claim, at));
};

const schema: Check = (value, path) => {
  if (typeof value === "boolean") return [];
  if (!isObject(value)) return [{ path, message: `must be a JSON Schema, such as { const: ${String(value)} }.` }];
  return Object.entries(value).flatMap(([keyword, operand]) => {
    const at = [...path, keyword];
    const known = KEYWORDS.get(keyword);
    if (known) return OPERANDS[known.operand](operand, at);
    if (keyword === "format") return { path: at, message: 'would not be enforced. Use "pattern".' };
    if (isObject(operand) && Object.keys(operand).every((key) => KEYWORDS.has(key)))
      return { path: at, message: 'is no keyword of a condition. A field goes under "properties".' };
    return unknownName(at, "is no keyword of a condition", keyword, [...KEYWORDS.keys()]);
  });
};

const OPERANDS: Record<Operand, Check> = {
  any: () => [],
  schema,
  schemas: listOf(schema),
  fields: (value, path) => (isObject(value) ? eachOf(value, path, schema) : [{ path, message: "must be an object." }]),
  names: must("a list of names", (value) => Array.isArray(value) && value.every(isText)),
  number: must("a number", (value) => Number.isFinite(value) || typeof value === "bigint"),
  boolean: must("true or false", (value) => typeof value === "boolean"),
  list: must("a list", Array.isArray),
  regex: must("a regular expression", (value) => typeof value === "string" && toRegExp(value, "") !== undefined),
  type: must(`one or more of ${TYPES.join(", ")}`, (value) =>
    isOneOrMore(value, (type) => TYPES.includes(type as string)),
  ),
};

const patterns = must("a pattern or a list of patterns", (value) => isOneOrMore(value, isText));
const action: Check = (value, path) =>
  ACTIONS.includes(value as Rule["action"]) ? [] : [unknownName(path, `cannot be ${String(value)}`, value, ACTIONS)];

const ruleKeys = objectOf(
  "a rule",
  {
    name: must("a text", isText),
    tools: patterns,
    prefix: must("a text", isText),
    action,
    when: schema,
    unless: schema,
    callers: claims,
    after: patterns,
    approvers: claims,
  },
  ["tools", "action"],
);

const rule: Check = (value, path) => {
  const problems = ruleKeys(value, path);
  if (problems.length > 0 || !(value as Rule).approvers || (value as Rule).action.startsWith("ask")) return problems;
  return [{ path: [...path, "approvers"], message: "goes only with an action that asks." }];
};

export const policyForm: Check = objectOf(
  "a policy",
  {
    rules: listOf(rule),
    auditors: claims,
  },
  ["rules"],
);

const patternList = listOf(must("a pattern", (value) => typeof value === "string"));
const restrictions = {
  enabledTools: patternList,
  disabledTools: patternList,
  readOnlyTools: patternList,
  toolRules: listOf(
    objectOf("a rule without conditions", { tools: patterns, prefix: must("a text", isText), action }, [
      "tools",
      "action",
    ]),
  ),
};
/** How its server is reached and called, which is no concern of ours. */
const OTHER_KEYS =
  `type command args env cwd url headers headersHelper oauth openapi baseUrl toolNames accounts keyHeader
  disabled concurrency startupTimeout callTimeout`.split(/\s+/);

export const entryForm: Check = objectOf("an entry", {
  ...restrictions,
  alsoRestrictedBy: listOf(objectOf("restrictions", restrictions)),
  ...Object.fromEntries(OTHER_KEYS.map((key) => [key, OPERANDS.any])),
});
