// Whether a schema can be compiled is settled before any value is seen, so that no value can turn the check off.
import { type ASTNode, findCycles, ParserError, problemsOf } from "@toolshape/schema-ast";
import { appendPointer } from "@toolshape/schema-ast/internal";
import { quote } from "../values.ts";
import { compilePattern } from "./pattern.ts";
import { type Schema, unionsOf } from "./schema.ts";

/** Ajv nests its code one level for each member, and overflows the stack a little above this. */
const MAX_MEMBERS = 1_000;
/** Schemas that include one another for the same value, through references and compositions. */
const MAX_INCLUSIONS = 500;

const COLLECTIONS = ["properties", "patternProperties", "prefixItems", "allOf", "anyOf", "oneOf"] as const;
const HARMLESS_IF_MALFORMED =
  /^(title|description|default|examples?|format|deprecated|readOnly|writeOnly|content\w+|\$comment|\$?id|\$schema)$/;

/** The first thing that keeps a schema's own keywords from being compiled. */
export function problemIn(node: ASTNode): ParserError | undefined {
  const problem = problemsOf(node).find(({ keyword = "" }) => !HARMLESS_IF_MALFORMED.test(keyword));
  if (problem) return new ParserError(problem.message, problem.path, problem.code);
  for (const pattern of [node.constraints?.pattern, ...(node.patternProperties?.keys() ?? [])]) {
    if (pattern === undefined || compilePattern(pattern)) continue;
    const keyword = pattern === node.constraints?.pattern ? "pattern" : "patternProperties";
    return new ParserError(`${quote(pattern)} is not a regular expression.`, appendPointer(node.path, keyword));
  }
  const [keyword] = oversizedKeywords(node);
  if (!keyword) return undefined;
  return new ParserError(`"${keyword}" has over ${MAX_MEMBERS} members.`, `${node.path}/${keyword}`, "too_large");
}

export function oversizedKeywords(node: ASTNode): (typeof COLLECTIONS)[number][] {
  return COLLECTIONS.filter((keyword) => [...(node[keyword] ?? [])].length > MAX_MEMBERS);
}

/** Refuses references that go round without getting any deeper into the value, or that form too long a chain. */
export function assertNoLoop(targets: { node: ASTNode; schema: Schema }[]): void {
  const paths = new Map(targets.map(({ node, schema }) => [schema, node.path]));
  const { components } = findCycles(paths.keys(), (schema) => includedBy(schema).map((target) => ({ target })));
  // Each schema comes after those that it includes, unless they include it in turn.
  const depths = new Map<Schema, number>();
  for (const schema of components.flat()) {
    const depth = 1 + Math.max(0, ...includedBy(schema).map((included) => depths.get(included) ?? Infinity));
    depths.set(schema, depth);
  }
  const [, path] = [...paths].find(([schema]) => (depths.get(schema) as number) > MAX_INCLUSIONS) ?? [];
  if (path !== undefined) throw new ParserError("Its references form a loop, or too long a chain.", path);
}

function includedBy(schema: Schema): Schema[] {
  const { reference, allOf = [], not, if: condition, then, else: otherwise } = schema;
  const included = [reference?.(), not, condition, then, otherwise, ...allOf, ...unionsOf(schema).flat()];
  return included.filter((each) => each !== undefined);
}
