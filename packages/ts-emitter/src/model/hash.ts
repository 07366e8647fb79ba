import type { Shape, Type } from "./type.ts";

// Hashes stay within 30 bits, which JavaScript engines keep as small integers.
const MASK = 0x3fffffff;

export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x5bd1e995) + 1;
  return (product ^ (product >>> 15)) & MASK;
}

function mixText(hash: number, text: string): number {
  let sum = text.length;
  for (let index = 0; index < text.length; index++) sum = ((sum << 7) - sum + text.charCodeAt(index)) | 0;
  return mix(hash, sum);
}

/** Tells most texts apart without reading them. */
export function mixGlance(hash: number, text: string): number {
  return mix(hash, text.length);
}

/** Gives a hash of a type's whole content, which unlike its id is the same in every table. */
export function createFingerprinter(): (type: Type) => number {
  const known = new Map<Type, number>();
  return function fingerprintOf(type: Type): number {
    const { shape, isBlank, kinds, children } = type;
    if (shape.form === "definition" && shape.recursion) return mixText(mixText(8, shape.recursion), shape.path);
    if (isBlank && shape.form !== "union") return kinds;
    const hash = known.get(type) ?? children.map(fingerprintOf).reduce(mix, hashOf(shape));
    known.set(type, hash);
    return hash;
  };
}

/** Of all that a type says beside its children. */
export function hashOf(shape: Shape, mixIn = mixText): number {
  switch (shape.form) {
    case "documented": {
      let hash = 5;
      for (const paragraph of shape.doc.paragraphs) hash = mixIn(hash, paragraph);
      for (const tag of shape.doc.tags) hash = mixIn(hash, tag);
      return hash;
    }
    case "object": {
      let hash = 2;
      for (const { name, isRequired } of shape.properties) hash = mixIn(isRequired ? hash + 1 : hash, name);
      return hash;
    }
    case "array":
      return mix(mix(1, shape.required), shape.elements.length);
    case "union":
      return 3;
    case "intersection":
      return 4;
    case "definition":
      return mixIn(6, shape.name ?? "");
    case "atom":
      return mixIn(7, shape.text);
  }
}
