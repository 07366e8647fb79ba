// An input's references are followed after sanitising and compaction, which move and remove their targets.
import type { ASTNode } from "@toolshape/schema-ast";
import { splitPointer } from "@toolshape/schema-ast/internal";
import { Shape } from "./shape.ts";

/** The keys of a reference that is a JSON pointer into its own document. Codex follows no other kind. */
export function localPointer(reference: string | undefined): string[] | undefined {
  if (!reference?.startsWith("#")) return undefined;
  try {
    const pointer = decodeURIComponent(reference.slice(1));
    return pointer === "" || pointer.startsWith("/") ? splitPointer(pointer) : undefined;
  } catch {
    return undefined;
  }
}

export function followPointer(root: Shape, keys: string[] | undefined): Shape | undefined {
  if (!keys) return undefined;
  const rest = keys.values();
  const nextKey = (): string | undefined => rest.next().value;
  let shape: Shape | undefined = root;
  for (let key = nextKey(); shape && key !== undefined; key = nextKey()) shape = step(shape, key, nextKey);
  return shape;
}

function step(shape: Shape, keyword: string, nextKey: () => string | undefined): Shape | undefined {
  switch (keyword) {
    case "items":
      return shape.items;
    case "additionalProperties": {
      const rest = shape.additionalProperties;
      return typeof rest === "boolean" ? new Shape(shape.node.additionalProperties as ASTNode) : rest;
    }
    case "properties":
    case "$defs":
    case "definitions": {
      const name = nextKey();
      return name === undefined ? undefined : shape[keyword]?.get(name);
    }
    case "anyOf":
    case "oneOf":
    case "allOf": {
      const index = nextKey();
      return String(Number(index)) === index ? shape[keyword]?.[Number(index)] : undefined;
    }
    default:
      return undefined;
  }
}
