import { ALL_KINDS, Kind, type Kinds } from "./kinds.ts";

/** What a doc comment says: prose, and a tag for each rule that a type cannot state. */
export interface Doc {
  readonly paragraphs: readonly string[];
  readonly tags: readonly string[];
}

export const NO_TEXTS: readonly string[] = [];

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
  | {
      readonly form: "definition";
      readonly name?: string;
      readonly path: string;
      readonly isOpaque: boolean;
      /** For a recursive one, a text that stands for all the definitions of its circle. */
      readonly recursion: string | undefined;
    };

/** A TypeScript type. A TypeTable makes each one once, so equal types are the same object. */
export class Type {
  /** Above the ids of its children, except in an opaque definition. */
  readonly id: number;
  readonly shape: Shape;
  readonly children: Type[];
  /** The kinds of value that it may admit. */
  readonly kinds: Kinds;
  readonly isOpaque: boolean;
  /** It only gives another type a comment or a name. */
  readonly isWrapper: boolean;
  /** The type without the comments and names around it. */
  readonly core: Type;
  /** It admits every value of its kinds, as `string` and `any[]` do. */
  isBlank = false;
  /** How many alternatives the compiler sees, once it has multiplied out the intersections. */
  width = 1;
  depth = 0;
  /** It is or holds an opaque definition. */
  mayRecur: boolean;

  constructor(id: number, shape: Shape, children: Type[], kinds: Kinds) {
    this.id = id;
    this.shape = shape;
    this.children = children;
    this.kinds = kinds;
    const { form } = shape;
    this.isOpaque = form === "definition" && shape.isOpaque;
    this.isWrapper = form === "documented" || (form === "definition" && !this.isOpaque);
    this.core = this.isWrapper ? this.inner.core : this;
    this.mayRecur = this.isOpaque;
    for (const child of children) {
      this.depth = Math.max(this.depth, child.depth + 1);
      this.mayRecur ||= child.mayRecur;
    }
  }

  /** What a documented type or a definition wraps. */
  get inner(): Type {
    return this.children[0] as Type;
  }
}

let nextId = 0;

function blank(shape: Shape, kinds: Kinds, children: Type[] = []): Type {
  const type = new Type(nextId++, shape, children, kinds);
  type.isBlank = true;
  return type;
}

export const ANY: Type = blank({ form: "atom", text: "any" }, ALL_KINDS);
export const NEVER: Type = blank({ form: "atom", text: "never" }, 0);
export const NULL: Type = blank({ form: "atom", text: "null" }, Kind.null);
export const ANY_ARRAY: Type = blank({ form: "array", elements: [], required: 0, rest: ANY }, Kind.array, [ANY]);
export const ANY_OBJECT: Type = blank({ form: "object", properties: [], others: undefined }, Kind.object);

const STRING = blank({ form: "atom", text: "string" }, Kind.string);
const NUMBER = blank({ form: "atom", text: "number" }, Kind.number);
const BOOLEAN = blank({ form: "atom", text: "boolean" }, Kind.boolean);

/** The types that every table starts with, at their ids. */
export const BLANK_TYPES: readonly Type[] = [ANY, NEVER, NULL, ANY_ARRAY, ANY_OBJECT, STRING, NUMBER, BOOLEAN];
