import type { JSONValue } from "@toolshape/schema-ast";
import { ALL_KINDS, EACH_KIND, Kind, type Kinds } from "./kinds.ts";
import {
  ANY,
  ANY_ARRAY,
  ANY_OBJECT,
  type Doc,
  FIRST_FREE_ID,
  NEVER,
  NULL,
  type Property,
  type Shape,
  Type,
  WHOLE_KINDS,
} from "./type.ts";

const CHARACTERS_PER_TOKEN = 5;

/** Makes types, each only once. That is how a shape that repeats, in one schema or across tools, is recognised. */
export class TypeTable {
  private readonly byKey = new Map<string, Type>();
  private readonly textIds = new Map<string, number>();

  ofKinds(kinds: Kinds): Type {
    if (kinds === ALL_KINDS) return ANY;
    return WHOLE_KINDS.get(kinds) ?? this.union(EACH_KIND.map((kind) => WHOLE_KINDS.get(kind & kinds) ?? NEVER));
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
    const text = JSON.stringify(value);
    const kind = Kind[typeof value as "string" | "number" | "boolean"];
    const cost = 2 + text.length / CHARACTERS_PER_TOKEN;
    return this.byKey.get(text) ?? this.add(text, { form: "atom", text }, [], kind, cost);
  }

  array(elements: Type[], required: number, rest: Type | undefined): Type {
    if (elements.length === 0 && rest === ANY) return ANY_ARRAY;
    if (rest === NEVER) return this.array(elements, required, undefined);
    const key = `[${required} ${rest?.id}${idsOf(elements)}`;
    const children = rest ? [...elements, rest] : elements;
    const shape: Shape = { form: "array", elements, required, rest };
    return this.byKey.get(key) ?? this.add(key, shape, children, Kind.array, children.length);
  }

  object(properties: Property[], others: Type | undefined): Type {
    if (properties.length === 0 && !others) return ANY_OBJECT;
    const children: Type[] = [];
    let key = `{${others?.id}`;
    let cost = others === NEVER ? 3 : 10;
    for (const { name, type, isRequired } of properties) {
      children.push(type);
      key += ` ${name.length}:${name}${isRequired ? ":" : "?"}${type.id}`;
      cost += 4 + name.length / CHARACTERS_PER_TOKEN;
    }
    if (others) children.push(others);
    return this.byKey.get(key) ?? this.add(key, { form: "object", properties, others }, children, Kind.object, cost);
  }

  /** A member that another one covers stays, as in `"auto" | string`, because it tells the reader something. */
  union(types: readonly Type[]): Type {
    if (types.length === 1) return types[0] as Type;
    const distinct = new Set<Type>();
    for (const type of types) {
      if (type.shape.form === "union") for (const member of type.children) distinct.add(member);
      else if (type.core !== NEVER) distinct.add(type);
    }
    if (distinct.has(NULL) && types.some(wrapsNullable)) distinct.delete(NULL);
    const members = [...distinct];
    if (members.length < 2) return members[0] ?? NEVER;

    const key = `|${idsOf(members)}`;
    const known = this.byKey.get(key);
    if (known) return known;
    const kinds = members.reduce((all, member) => all | member.kinds, 0);
    const isBlank = members.every((member) => member.isBlank);
    if (isBlank && kinds === ALL_KINDS) return ANY;
    const union = this.add(key, { form: "union" }, members, kinds, members.length - 1);
    union.isBlank = isBlank;
    union.width = members.reduce((sum, member) => sum + member.width, 0);
    return union;
  }

  /** `A & B` as it stands. An Intersector simplifies first. */
  intersection(members: Type[]): Type {
    if (members.length === 1) return members[0] as Type;
    const key = `&${idsOf(members)}`;
    const kinds = members.reduce((common, member) => common & member.kinds, ALL_KINDS);
    const intersection = this.byKey.get(key) ?? this.add(key, { form: "intersection" }, members, kinds, members.length);
    intersection.width = members.reduce((product, member) => product * member.width, 1);
    return intersection;
  }

  documented(doc: Doc | undefined, type: Type): Type {
    if (!doc) return type;
    let key = `*${type.id}`;
    let cost = 4;
    for (const paragraph of doc.paragraphs) {
      key += ` ${this.idOfText(paragraph)}`;
      cost += paragraph.length / CHARACTERS_PER_TOKEN;
    }
    for (const tag of doc.tags) {
      key += `@${this.idOfText(tag)}`;
      // Numbers and patterns split into short tokens.
      cost += (2 * tag.length) / CHARACTERS_PER_TOKEN;
    }
    return this.wrap(key, { form: "documented", doc }, type, cost);
  }

  definition(name: string | undefined, path: string, type: Type, isOpaque: boolean): Type {
    return this.wrap(`=${type.id} ${name ?? ""}`, { form: "definition", name, path, isOpaque }, type, 0);
  }

  /** A definition that exists before its type does: the caller adds that as its child, unless it has one already. */
  recursiveDefinition(name: string | undefined, path: string, identity: string, kinds: Kinds): Type {
    const key = `#${identity}`;
    return this.byKey.get(key) ?? this.add(key, { form: "definition", name, path, isOpaque: true }, [], kinds, 0);
  }

  /** A short stand-in for a text, in keys. */
  idOfText(text: string): number {
    const id = this.textIds.get(text) ?? this.textIds.size;
    if (id === this.textIds.size) this.textIds.set(text, id);
    return id;
  }

  private wrap(key: string, shape: Shape, inner: Type, cost: number): Type {
    const wrapper = this.byKey.get(key) ?? this.add(key, shape, [inner], inner.kinds, cost);
    wrapper.width = inner.width;
    if (wrapper.isOpaque) wrapper.depth = 0;
    return wrapper;
  }

  private add(key: string, shape: Shape, children: Type[], kinds: Kinds, cost: number): Type {
    const type = new Type(FIRST_FREE_ID + this.byKey.size, shape, children, kinds, cost);
    this.byKey.set(key, type);
    return type;
  }
}

function wrapsNullable(type: Type): boolean {
  return type.isWrapper && type.core.shape.form === "union" && type.core.children.includes(NULL);
}

export function idsOf(types: readonly Type[]): string {
  let ids = "";
  for (const type of types) ids += ` ${type.id}`;
  return ids;
}
