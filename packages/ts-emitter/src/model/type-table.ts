import type { JSONValue } from "@toolshape/schema-ast";
import { distinct } from "../distinct.ts";
import { quote } from "../quote.ts";
import { hashOf, mix, mixGlance } from "./hash.ts";
import { ALL_KINDS, EACH_KIND, Kind, type Kinds } from "./kinds.ts";
import {
  ANY,
  ANY_ARRAY,
  ANY_OBJECT,
  BLANK_TYPES,
  type Doc,
  NEVER,
  NULL,
  type Property,
  type Shape,
  Type,
} from "./type.ts";

const BLANK_BY_KINDS = Array.from({ length: ALL_KINDS + 1 }, (_, kinds) =>
  BLANK_TYPES.find((type) => type.kinds === kinds),
);
const NO_CHILDREN: Type[] = [];
const UNION: Shape = { form: "union" };
const INTERSECTION: Shape = { form: "intersection" };

/** Makes types, each only once. That is how a shape that repeats, in one schema or across tools, is recognised. */
export class TypeTable {
  /** By id. */
  readonly types: Type[] = BLANK_TYPES.slice();
  private readonly byHash = new Map<number, Type>();
  private readonly literals = new Map<string | number | bigint | boolean, Type>();
  private readonly recursions = new Map<string, Type[]>();

  ofKinds(kinds: Kinds): Type {
    return BLANK_BY_KINDS[kinds] ?? this.union(EACH_KIND.map((kind) => this.ofKinds(kind & kinds)));
  }

  literal(value: JSONValue): Type {
    if (value === null) return NULL;
    if (Array.isArray(value)) {
      const elements = value.map((element) => this.literal(element));
      return this.array(elements, elements.length, undefined);
    }
    if (typeof value === "object") {
      const entries = Object.entries(value).filter(([, member]) => member !== undefined);
      const properties = entries.map(([name, member]) => ({ name, type: this.literal(member), isRequired: true }));
      return this.object(properties, NEVER);
    }
    const known = this.literals.get(value);
    if (known) return known;
    const text = typeof value === "string" ? quote(value) : `${value}${typeof value === "bigint" ? "n" : ""}`;
    const kind = typeof value === "string" ? Kind.string : typeof value === "boolean" ? Kind.boolean : Kind.number;
    const literal = this.add({ form: "atom", text }, NO_CHILDREN, kind);
    this.literals.set(value, literal);
    return literal;
  }

  array(elements: Type[], required: number, rest: Type | undefined): Type {
    if (elements.length === 0 && rest === ANY) return ANY_ARRAY;
    if (rest === NEVER) return this.array(elements, required, undefined);
    const children = rest ? [...elements, rest] : elements;
    return this.intern({ form: "array", elements, required, rest }, children, Kind.array);
  }

  object(properties: Property[], others: Type | undefined): Type {
    if (properties.length === 0 && !others) return ANY_OBJECT;
    const children = properties.map(({ type }) => type);
    if (others) children.push(others);
    return this.intern({ form: "object", properties, others }, children, Kind.object);
  }

  /** A member that another one covers stays, as in `"auto" | string`, because it tells the reader something. */
  union(types: readonly Type[]): Type {
    if (types.length === 1) return types[0] as Type;
    const members = distinctMembers(types);
    if (members.length < 2) return members[0] ?? NEVER;
    let kinds = 0;
    let width = 0;
    let isBlank = true;
    for (const member of members) {
      kinds |= member.kinds;
      width += member.width;
      isBlank &&= member.isBlank;
    }
    if (isBlank && kinds === ALL_KINDS) return ANY;
    const union = this.intern(UNION, members, kinds);
    union.isBlank = isBlank;
    union.width = width;
    return union;
  }

  /** `A & B` as it stands. An Intersector simplifies first. */
  intersection(members: Type[]): Type {
    if (members.length === 1) return members[0] as Type;
    const kinds = members.reduce((common, member) => common & member.kinds, ALL_KINDS);
    const intersection = this.intern(INTERSECTION, members, kinds);
    intersection.width = members.reduce((product, member) => product * member.width, 1);
    return intersection;
  }

  documented(doc: Doc | undefined, type: Type): Type {
    if (!doc) return type;
    const documented = this.intern({ form: "documented", doc }, [type], type.kinds);
    documented.width = type.width;
    return documented;
  }

  definition(name: string | undefined, path: string, type: Type, isOpaque: boolean): Type {
    const definition = this.intern(
      { form: "definition", name, path, isOpaque, recursion: undefined },
      [type],
      type.kinds,
    );
    definition.width = type.width;
    if (isOpaque) definition.depth = 0;
    return definition;
  }

  /**
   * Definitions that use each other, and so exist before their types do: the caller gives each its child.
   * The same `identity` gives the same definitions.
   */
  recursiveDefinitions(identity: string, members: { name?: string; path: string; kinds: Kinds }[]): Type[] {
    const definitions =
      this.recursions.get(identity) ??
      members.map(({ name, path, kinds }) =>
        this.add({ form: "definition", name, path, isOpaque: true, recursion: identity }, [], kinds),
      );
    this.recursions.set(identity, definitions);
    return definitions;
  }

  /**
   * Comments are most of a schema's text, so texts are read only where a glance takes two types for one.
   * Two that still have one hash stay apart, and only the first is shared.
   */
  private intern(shape: Shape, children: Type[], kinds: Kinds): Type {
    let hash = hashOf(shape, mixGlance);
    for (const child of children) hash = mix(hash, child.id);
    let known = this.byHash.get(hash);
    if (known && isSame(known, shape, children)) return known;
    if (known) {
      hash = mix(hash, hashOf(shape));
      known = this.byHash.get(hash);
      if (known && isSame(known, shape, children)) return known;
    }
    const type = this.add(shape, children, kinds);
    if (!known) this.byHash.set(hash, type);
    return type;
  }

  private add(shape: Shape, children: Type[], kinds: Kinds): Type {
    const type = new Type(this.types.length, shape, children, kinds);
    this.types.push(type);
    return type;
  }
}

function distinctMembers(types: readonly Type[]): Type[] {
  const isFlat = types.every(({ shape, kinds }) => shape !== UNION && kinds !== 0);
  const members = isFlat
    ? types
    : types.flatMap((type) => (type.shape === UNION ? type.children : type.kinds ? type : []));
  const hasNullTwice = members.includes(NULL) && types.some(wrapsNullable);
  return distinct(hasNullTwice ? members.filter((member) => member !== NULL) : members);
}

function wrapsNullable(type: Type): boolean {
  return type.isWrapper && type.core.shape === UNION && type.core.children.includes(NULL);
}

function isSame({ shape: a, children }: Type, b: Shape, childrenOfB: Type[]): boolean {
  if (!isSameList(children, childrenOfB)) return false;
  if (a.form === "documented" && b.form === "documented") {
    return isSameList(a.doc.paragraphs, b.doc.paragraphs) && isSameList(a.doc.tags, b.doc.tags);
  }
  if (a.form === "object" && b.form === "object") {
    const isInB = ({ name, isRequired }: Property, index: number): boolean =>
      name === b.properties[index]?.name && isRequired === b.properties[index].isRequired;
    return a.others === b.others && a.properties.every(isInB);
  }
  if (a.form === "array" && b.form === "array") return a.required === b.required && a.rest === b.rest;
  return a.form === "definition" && b.form === "definition" ? a.name === b.name && a.isOpaque === b.isOpaque : a === b;
}

function isSameList<Member>(a: readonly Member[], b: readonly Member[]): boolean {
  return a.length === b.length && a.every((member, index) => member === b[index]);
}
