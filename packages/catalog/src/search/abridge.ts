import { type ASTNode, type JSONSchema, ParserError, parseSchema, type ToolDefinition } from "@toolshape/schema-ast";
import { inputSchemaOf } from "@toolshape/schema-ast/internal";
import { generateToolTypes } from "@toolshape/ts-emitter";
import { cut, firstSentence } from "../lines.ts";

const MAX_ENUM_LENGTH = 30;
/** References can make an outline far larger than its schema. */
const MAX_OUTLINE_NODES = 2000;
const MAX_STEPS_BETWEEN_OBJECTS = 5;

interface Detail {
  /** Of objects within objects. */
  maxDepth: number;
  /** Each outermost property keeps a sentence. No other does. */
  hasComments: boolean;
}

const DETAILS: Detail[] = [
  { maxDepth: 3, hasComments: true },
  { maxDepth: 2, hasComments: true },
  { maxDepth: 1, hasComments: true },
  { maxDepth: 2, hasComments: false },
  { maxDepth: 1, hasComments: false },
];

export function declarationLength(tool: ToolDefinition): number {
  return generateToolTypes([tool]).length;
}

/** The most detailed outline of a tool that is declared in so many characters. It allows all that the tool allows. */
export function abridge(tool: ToolDefinition, maxCharacters: number): ToolDefinition | undefined {
  const outlineAt = outlinerOf(tool, maxCharacters);
  for (const detail of DETAILS) {
    const candidate = outlineAt(detail);
    if (declarationLength(candidate) <= maxCharacters) return candidate;
  }
  return undefined;
}

/** For a tool with too many fields to name. */
export function withoutFields(tool: ToolDefinition, maxCharacters: number): ToolDefinition {
  return outlinerOf(tool, maxCharacters)({ maxDepth: 0, hasComments: false });
}

function outlinerOf(tool: ToolDefinition, maxCharacters: number): (detail: Detail) => ToolDefinition {
  const [input, output] = [inputSchemaOf(tool), tool.outputSchema].map(parseOrAnything) as [ASTNode, ASTNode];
  const description = cut(String(tool.description ?? ""), maxCharacters / 4);
  return (detail) => ({
    ...tool,
    description,
    inputSchema: outline(input, detail),
    outputSchema: outline(output, detail),
  });
}

function parseOrAnything(schema: unknown): ASTNode {
  try {
    return parseSchema(schema);
  } catch (error) {
    if (!(error instanceof ParserError)) throw error;
    return parseSchema(true);
  }
}

function outline(root: ASTNode, { maxDepth, hasComments }: Detail): JSONSchema {
  let nodes = 0;
  const visit = (node: ASTNode, depth: number, steps = 0): JSONSchema => {
    if (++nodes > MAX_OUTLINE_NODES || steps > MAX_STEPS_BETWEEN_OBJECTS) return true;
    const description =
      hasComments && depth <= 1 && steps === 0 ? firstSentence(node.description) || undefined : undefined;
    const members = node.anyOf ?? node.oneOf ?? (node.$ref?.target && [node.$ref.target]);
    if (members && !node.properties)
      return { description, anyOf: members.map((member) => visit(member, depth, steps + 1)) };
    const properties = depth < maxDepth && node.properties ? [...node.properties] : undefined;
    return {
      description,
      type: node.types && [...node.types, ...(node.nullable ? ["null"] : [])],
      const: node.const,
      enum: node.enum && node.enum.length <= MAX_ENUM_LENGTH ? node.enum : undefined,
      items: node.items && !node.prefixItems ? visit(node.items, depth, steps + 1) : undefined,
      properties: properties && Object.fromEntries(properties.map(([key, value]) => [key, visit(value, depth + 1)])),
      required: properties && node.required,
      additionalProperties: properties || !node.properties ? otherValues(node, depth) : undefined,
    };
  };
  // What an index signature holds. Without it, an object would seem to take none but its declared properties.
  const otherValues = (node: ASTNode, depth: number): JSONSchema | undefined => {
    const schemas = [
      node.additionalProperties,
      node.unevaluatedProperties,
      ...(node.patternProperties?.values() ?? []),
    ];
    const allowed = schemas.filter((schema): schema is ASTNode => schema !== undefined && schema.form !== "false");
    if (allowed.length === 0) return node.propertyNames ? true : undefined;
    return depth < maxDepth ? { anyOf: allowed.map((schema) => visit(schema, depth + 1)) } : true;
  };
  return visit(root, 0);
}
