import { ALL_KINDS, Kind, type Kinds } from "./kinds.ts";

/** What a doc comment says: prose, and a tag for each rule that a type cannot state. */
export interface Doc {
  readonly paragraphs: readonly string[];
  readonly tags: readonly string[];
}

export interface Property {
  readonly name: string;
  readonly type: Type;
  readonly isRequired: boolean;
}

/** What tells the forms of type apart. */
export type Shape =
  /** A keyword or a literal. */
  | { readonly form: "atom"; readonly text: string }
  /** Without `rest` it ends after its elements. */
  | { readonly form: "array"; readonly elements: readonly Type[]; readonly required: number; readonly rest?: Type }
  /** `others` is the type of the unlisted properties, unless the schema is silent about them. */
  | { readonly form: "object"; readonly properties: readonly Property[]; readonly others?: Type }
  | { readonly form: "union" | "intersection" }
  | { readonly form: "documented"; readonly doc: Doc }
  /** What a reference leads to. An opaque one is recursive or very deep: it needs a name, and is not looked into. */
  | { readonly form: "definition"; readonly name?: string; readonly path: string; readonly isOpaque: boolean };

/** A TypeScript type. A TypeTable makes each one once, so equal types are the same object. */
export class Type {
  /** Above the ids of its children, except in an opaque definition. */
  readonly id: number;
  readonly shape: Shape;
  readonly children: Type[];
  /** The kinds of value that it may admit. */
  readonly kinds: Kinds;
  /** Roughly the tokens that it takes to print, without its children. */
  readonly cost: number;
  /** It says nothing but its kinds. */
  isBlank = false;
  /** How many alternatives the compiler sees, once it has multiplied out the intersections. */
  width = 1;
  depth = 0;

  constructor(id: number, shape: Shape, children: Type[], kinds: Kinds, cost: number) {
    this.id = id;
    this.shape = shape;
    this.children = children;
    this.kinds = kinds;
    this.cost = cost;
    for (const child of children) this.depth = Math.max(this.depth, child.depth + 1);
  }

  /** What a documented type or a definition wraps. */
  get inner(): Type {
    return this.children[0] as Type;
  }

  get isOpaque(): boolean {
    return this.shape.form === "definition" && this.shape.isOpaque;
  }

  get isWrapper(): boolean {
    return this.shape.form === "documented" || (this.shape.form === "definition" && !this.shape.isOpaque);
  }

  /** The type without the comments and names around it. */
  get core(): Type {
    return this.isWrapper ? this.inner.core : this;
  }
}

let nextId = 0;

function blank(shape: Shape, kinds: Kinds, cost = 1, children: Type[] = []): Type {
  const type = new Type(nextId++, shape, children, kinds, cost);
  type.isBlank = true;
  return type;
}

export const ANY: Type = blank({ form: "atom", text: "any" }, ALL_KINDS);
export const NEVER: Type = blank({ form: "atom", text: "never" }, 0);
export const NULL: Type = blank({ form: "atom", text: "null" }, Kind.null);
export const ANY_ARRAY: Type = blank({ form: "array", elements: [], required: 0, rest: ANY }, Kind.array, 1, [ANY]);
export const ANY_OBJECT: Type = blank({ form: "object", properties: [], others: undefined }, Kind.object, 8);

/** The type of every value of one kind. */
export const WHOLE_KINDS: ReadonlyMap<Kinds, Type> = new Map(
  [
    blank({ form: "atom", text: "string" }, Kind.string),
    blank({ form: "atom", text: "number" }, Kind.number),
    blank({ form: "atom", text: "boolean" }, Kind.boolean),
    ANY_ARRAY,
    ANY_OBJECT,
    NULL,
  ].map((type) => [type.kinds, type]),
);

export const FIRST_FREE_ID: number = nextId;
