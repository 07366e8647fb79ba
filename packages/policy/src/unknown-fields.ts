import { type ASTNode, parseSchema, type ToolDefinition } from "@toolshape/schema-ast";
import { forEachApplied, inputSchemaOf, isObject } from "@toolshape/schema-ast/internal";
import { KEYWORDS } from "./condition.ts";
import { eachOf, type Path, type Problem, unknownName } from "./problem.ts";

export function parametersOf(tool: ToolDefinition): ASTNode[] {
  try {
    return [parseSchema(inputSchemaOf(tool) ?? true)];
  } catch {
    return [];
  }
}

/** The fields that a condition names and none of the schemas has. Where they name no field at all, any may come. */
export function unknownFields(condition: unknown, schemas: ASTNode[], path: Path): Problem[] {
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
