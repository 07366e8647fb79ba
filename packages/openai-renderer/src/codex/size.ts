import { writtenValue } from "../shared/written.ts";
import { byteLength } from "./rust-strings.ts";
import type { Shape } from "./shape.ts";

/** The bytes of a sanitised schema as compact JSON. */
export function sizeOf(shape: Shape): number {
  return byteLength(JSON.stringify(toJson(shape)));
}

function toJson(shape: Shape): object {
  const { node, types, additionalProperties: rest } = shape;
  const isOwn = !shape.isEmptied && !shape.isStandIn;
  return {
    $ref: shape.reference,
    type: types.length > 1 ? types : types[0],
    description: shape.description,
    enum: shape.values,
    items: shape.items && toJson(shape.items),
    minItems: isOwn ? node.constraints?.minItems : undefined,
    encrypted: isOwn ? (writtenValue(node, "encrypted") ?? undefined) : undefined,
    properties: tableToJson(shape.properties),
    required: isOwn ? node.required : undefined,
    additionalProperties: typeof rest === "object" ? toJson(rest) : rest,
    anyOf: shape.anyOf?.map(toJson),
    oneOf: shape.oneOf?.map(toJson),
    allOf: shape.allOf?.map(toJson),
    $defs: tableToJson(shape.$defs),
    definitions: tableToJson(shape.definitions),
  };
}

function tableToJson(table: Map<string, Shape> | undefined): object | undefined {
  return table && Object.fromEntries(Array.from(table, ([name, shape]) => [name, toJson(shape)]));
}
