import type { ASTNode } from "@toolshape/schema-ast";
import { describesType } from "../shared/unshown.ts";
import { writtenTypes } from "../shared/written.ts";
import * as lost from "./losses.ts";
import { passesForSchema } from "./map-numbers.ts";
import { COMPOSITIONS, commonShape, hasAny, impliedContainer, lowerMap, type Shape, standIn } from "./shape.ts";

const KNOWN_TYPES = new Set(["string", "number", "integer", "boolean", "null", "object", "array"]);
const NEED_NO_TYPE = ["$ref", ...COMPOSITIONS];
const IMPLY_STRING = ["enum", "const", "format"];
const IMPLY_NUMBER = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"];

/** An input schema as Codex keeps it: few keywords, and a type wherever it can guess one. */
export function sanitise(root: ASTNode): Shape {
  return sanitiseSchema(root, true);
}

function sanitiseChild(node: ASTNode): Shape {
  return sanitiseSchema(node, false);
}

function sanitiseSchema(node: ASTNode, isRoot: boolean): Shape {
  if (node.form === "true" || node.form === "false") return standIn(node, ["string"], lost.BOOLEAN_SCHEMA);
  const shape = commonShape(node, sanitiseChild);
  shape.$defs = lowerMap(node.$defs, sanitiseChild);
  shape.definitions = lowerMap(node.definitions, sanitiseChild);
  shape.types = node.types ?? writtenTypes(node).filter((name) => KNOWN_TYPES.has(name));

  if (shape.types.length === 0 && !hasAny(node, NEED_NO_TYPE)) {
    // The root is given `properties` before all else.
    const type = isRoot ? "object" : guessType(node);
    if (type) shape.types = [type];
    else shape.empty(describesType(node) ? lost.UNKNOWN_TYPE : undefined);
    shape.isUntyped = !type;
    if ((type === "string" && !shape.values) || type === "number") shape.loss = lost.guessedType(type);
  }
  if (isRoot || (shape.types.includes("object") && !hasAny(node, ["properties"]))) shape.properties ??= new Map();
  if (shape.types.includes("array") && !hasAny(node, ["items"])) {
    shape.items = standIn(node, ["string"], node.prefixItems ? lost.TUPLE : lost.BARE_ARRAY);
  }
  for (const { keyword, value } of shape.isEmptied ? [] : (node.malformed ?? [])) {
    const isSubschema = keyword === "additionalProperties" || keyword === "items";
    if (isSubschema && passesForSchema(value)) shape[keyword] = standIn(node, [], lost.UNKNOWN_TYPE);
  }
  return shape;
}

function guessType(node: ASTNode): string | undefined {
  const container = impliedContainer(node);
  if (container) return container;
  if (hasAny(node, IMPLY_STRING)) return "string";
  return hasAny(node, IMPLY_NUMBER) ? "number" : undefined;
}
