// A rule with a slip in it would guard other calls than it was written for, or none. So every slip is an error.
import { type ASTNode, parseSchema, type ToolDefinition } from "@toolshape/schema-ast";
import { forEachApplied, inputSchemaOf, isObject, toRegExp } from "@toolshape/schema-ast/internal";
import { closest, distance } from "fastest-levenshtein";
import { KEYWORDS, type Operand } from "./condition.ts";
import { mayReach } from "./namespaces.ts";
import { letters, nearestName, splitPatterns, ToolMatcher } from "./patterns.ts";
import { ACTIONS, patternsOf, type Rule, toolsOf } from "./rule.ts";

type Path = (string | number)[];

export interface Problem {
  /** From the policy's root, such as `["rules", 0, "tools"]`. */
  path: Path;
  message: string;
  /** For a misspelt name, patterns of the tools that it may leave unguarded. */
  unguarded?: readonly string[];
}

type Check = (value: unknown, path: Path) => Problem[];

const MAX_LISTED = 40;
/** In edited characters. */
const MAX_TYPO = 2;
const TYPES = ["string", "number", "integer", "boolean", "null", "array", "object"];

const isText = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";
const isScalar = (value: unknown): boolean => ["string", "number", "boolean"].includes(typeof value);
const isOneOrMore = (value: unknown, test: (item: unknown) => boolean): boolean =>
  [value].flat().length > 0 && [value].flat().every(test);

const must = (what: string, test: (value: unknown) => boolean): Check => {
  return (value, path) => (test(value) ? [] : [{ path, message: `must be ${what}.` }]);
};
const eachOf = (value: object, path: Path, check: Check): Problem[] =>
  Object.entries(value).flatMap(([key, member]) => check(member, [...path, Array.isArray(value) ? Number(key) : key]));

function unknownName(path: Path, problem: string, name: unknown, known: readonly string[]): Problem {
  const written = String(name).normalize("NFKC").toLowerCase();
  const nearest = closest(written, known);
  const isNear = distance(written, nearest.toLowerCase()) <= nearest.length / 2;
  const hint = isNear
    ? `Did you mean ${nearest}?`
    : `There are: ${[...new Set(known)].slice(0, MAX_LISTED).join(", ")}.`;
  return { path, message: `${problem}. ${hint}` };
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
  schemas: (value, path) =>
    Array.isArray(value) ? eachOf(value, path, schema) : [{ path, message: "must be a list." }],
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

const policy = objectOf(
  "a policy",
  {
    rules: (value, path) => (Array.isArray(value) ? eachOf(value, path, rule) : [{ path, message: "must be a list." }]),
    auditors: claims,
  },
  ["rules"],
);

/** What is known of the tools that rules are for. */
export interface Known {
  tools: readonly ToolDefinition[];
  /** The namespaces whose tools are not known yet. `undefined` is for a server whose tools have none. */
  awaited?: readonly (string | undefined)[];
}

/** What is wrong with a policy. Names are checked only if the tools are known. */
export function problemsOfPolicy(value: unknown, known?: Known): Problem[] {
  const problems = policy(value, []);
  if (problems.length > 0 || !known) return problems;
  const matcher = new ToolMatcher(known.tools);
  const { awaited = [] } = known;

  return (value as { rules: Rule[] }).rules.flatMap((each, index) => {
    const prefixFor = (key: string): string | undefined => (key === "tools" ? each.prefix : undefined);
    const mayCome = (pattern: string, key: string): boolean =>
      awaited.some((namespace) => prefixFor(key) !== undefined || mayReach(pattern, namespace));
    const misspelt = (["tools", "after"] as const).flatMap((key) =>
      patternsOf(each[key]).flatMap((written, at) =>
        splitPatterns(written)
          .filter((pattern) => matcher.restricted(pattern, prefixFor(key)).length === 0)
          .filter((pattern) => !pattern.startsWith("*") && !mayCome(pattern, key))
          .map((pattern) => {
            const nearest = nearestOf(pattern, [nearestName(pattern, matcher), nearestNamespace(pattern, known)]);
            const path = ["rules", index, key, ...(Array.isArray(each[key]) ? [at] : [])];
            const message = `${pattern} matches no tool.${nearest ? ` Did you mean ${nearest}?` : ""}`;
            const isTypo = nearest && distance(letters(pattern), letters(nearest)) <= MAX_TYPO;
            return { path, message, unguarded: isTypo ? [nearest] : [] };
          }),
      ),
    );
    const tools = patternsOf(each.tools);
    const hasAllTools = !tools.flatMap(splitPatterns).some((pattern) => mayCome(pattern, "tools"));
    if (misspelt.length > 0 || !hasAllTools || (each.when ?? each.unless) === undefined) return misspelt;
    const parameters = [...toolsOf(each, matcher)].flatMap(parametersOf);
    return (["when", "unless"] as const)
      .flatMap((key) => unknownFields(each[key], parameters, ["rules", index, key]))
      .map((problem) => ({ ...problem, unguarded: tools }));
  });
}

/** @throws TypeError with all that is wrong. */
export function assertRules(rules: unknown, known?: Known): void {
  const problems = problemsOfPolicy({ rules }, known);
  if (problems.length > 0) throw new TypeError(problems.map(describeProblem).join("\n"));
}

export function describeProblem({ path, message }: Problem): string {
  const place = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
  return `${place.slice(1) || "The file"}: ${message}`;
}

function nearestOf(pattern: string, candidates: (string | undefined)[]): string | undefined {
  const names = candidates.flatMap((name) => name ?? []);
  return names.length > 0 ? closest(pattern, names) : undefined;
}

/** The pattern, led by the namespace that is most like its own. */
function nearestNamespace(pattern: string, { tools, awaited = [] }: Known): string | undefined {
  const [lead] = /^[^.]+(?=\.)/.exec(pattern) ?? [];
  const namespaces = [...tools.map(({ namespace }) => namespace), ...awaited].flatMap((name) => name || []);
  if (!lead || namespaces.length === 0 || namespaces.includes(lead)) return undefined;
  return closest(lead, namespaces) + pattern.slice(lead.length);
}

function parametersOf(tool: ToolDefinition): ASTNode[] {
  try {
    return [parseSchema(inputSchemaOf(tool) ?? true)];
  } catch {
    return [];
  }
}

/** The fields that a condition names and none of the schemas has. Where they name no field at all, any may come. */
function unknownFields(condition: unknown, schemas: ASTNode[], path: Path): Problem[] {
  if (!isObject(condition)) return [];
  const applied = new Set(schemas);
  for (const node of applied) forEachApplied(node, (inner) => applied.add(inner));
  const fields = [...applied].flatMap((node) => [...(node.properties ?? [])]);
  const names = fields.map(([name]) => name);
  const checkName = (name: string, at: Path): Problem[] =>
    names.length === 0 || names.includes(name) ? [] : [unknownName(at, `the tool has no field ${name}`, name, names)];

  return Object.entries(condition).flatMap(([keyword, operand]) => {
    const at = [...path, keyword];
    if (keyword === "required")
      return eachOf(operand as string[], at, (name, place) => checkName(name as string, place));
    if (keyword === "properties") {
      return Object.entries(operand as object).flatMap(([name, inner]) => {
        const own = fields.flatMap(([other, node]) => (other === name ? node : []));
        return [...checkName(name, [...at, name]), ...unknownFields(inner, own, [...at, name])];
      });
    }
    if (keyword === "items" || keyword === "contains")
      return unknownFields(
        operand,
        [...applied].flatMap(({ items }) => items ?? []),
        at,
      );
    const { operand: kind, speaksOf } = KEYWORDS.get(keyword) ?? {};
    if (kind === "schemas")
      return eachOf(operand as object, at, (inner, place) => unknownFields(inner, schemas, place));
    return kind === "schema" && !speaksOf ? unknownFields(operand, schemas, at) : [];
  });
}
