import type { JSONValue, TypeName } from "@toolshape/schema-ast";
import { Matcher } from "../arguments/matcher.ts";
import { type Key, partsOf, type Schema } from "../arguments/schema.ts";
import { commonTypes, typeOf } from "../values.ts";
import type { Effort } from "./effort.ts";
import { keywordsIn, withoutIndirection } from "./sameness.ts";

/** Some of a schema's values: those of one type that fit one member of each union. */
export interface Case {
  type: TypeName;
  /** Each value fits all of these. */
  parts: Schema[];
  /** No value fits any of these: what `not` holds, and the other members of a `oneOf`. */
  excluded: Schema[];
}

const ALL_TYPES: TypeName[] = ["null", "boolean", "number", "string", "array", "object"];
/** How far below an object a tag is looked for that tells it from another. */
const TAG_DEPTH = 3;
/** The widest range of integers that is tried one by one. */
const MAX_RANGE = 256;

/** Splits schemas into cases, and answers what is known of a case's values. */
export class Cases {
  /** It mostly tests scalars, for which compiling whole objects would be wasted. */
  readonly matcher: Matcher = new Matcher({ integers: "any", ownProperties: true, maxCompiledTogether: 0 });
  private readonly effort: Effort;

  constructor(effort: Effort) {
    this.effort = effort;
  }

  /** Cases that together hold every value which fits all the schemas. With `outer`, only its values count. */
  of(schemas: Schema[], outer?: Case): Case[] {
    const starts = outer ? [outer] : ALL_TYPES.map((type): Case => ({ type, parts: [], excluded: [] }));
    return schemas.reduce((cases, schema) => cases.flatMap((each) => this.split(each, schema)), starts);
  }

  /** All values of a case, if they can be listed. */
  valuesOf({ type, parts }: Case): unknown[] | undefined {
    const few = type === "null" ? [null] : type === "boolean" ? [true, false] : undefined;
    const listed = few ?? parts.find((part) => part.enum)?.enum;
    return listed?.filter(
      (value) =>
        commonTypes(type, [typeOf(value)]).length > 0 && parts.every((part) => this.matcher.accepts(part, value)),
    );
  }

  /** All values of a case of integers between near bounds. */
  rangeOf(inner: Case): unknown[] | undefined {
    if (inner.type !== "integer") return undefined;
    const bounds = (...keywords: `${"m" | "exclusiveM"}${"in" | "ax"}imum`[]): number[] =>
      inner.parts.flatMap((part) => keywords.flatMap((keyword) => part[keyword] ?? [])).map(Number);
    const first = Math.ceil(Math.max(...bounds("minimum", "exclusiveMinimum")));
    const last = Math.floor(Math.min(...bounds("maximum", "exclusiveMaximum")));
    if (![first, last].every(Number.isSafeInteger) || last - first > MAX_RANGE) return undefined;
    const range = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    return this.valuesOf({ ...inner, parts: [{ enum: range }, ...inner.parts] });
  }

  /** A case of objects, once for each value of a tag that tells these members apart. None if it has no such tag. */
  byTag(inner: Case, members: Schema[]): Case[] {
    for (const key of inner.type === "object" ? requiredKeys(inner) : []) {
      const lists = this.of(this.schemasAt(inner, key)).map((each) => this.valuesOf(each));
      const values = lists.every(Boolean) ? [...new Set(lists.flat())] : [];
      if (values.length < 2) continue;
      const tags = values.map((value): Schema => ({ properties: { [key]: { enum: [value as JSONValue] } } }));
      const tagged = tags.map((tag) => ({ ...inner, parts: [...inner.parts, tag] }));
      if (tagged.some((each) => members.some((member) => this.areDisjoint([member], each)))) return tagged;
    }
    return [];
  }

  /** The schemas that a case applies to one property or item. */
  schemasAt({ parts }: Case, key: Key): Schema[] {
    return parts.flatMap((part) => this.matcher.schemasAt(part, key));
  }

  /** Whether it is certain that no value fits all the schemas. */
  areDisjoint(schemas: Schema[], outer?: Case, depth = TAG_DEPTH): boolean {
    return this.of(schemas, outer).every((each) => {
      const values = this.valuesOf(each);
      if (values) return values.length === 0;
      if (each.type !== "object" || depth === 0) return false;
      return requiredKeys(each).some((key) => this.areDisjoint(this.schemasAt(each, key), undefined, depth - 1));
    });
  }

  private split(outer: Case, schema: Schema): Case[] {
    this.effort.spend(1 + outer.parts.length);
    const added = partsOf(schema).filter((part) => !outer.parts.includes(part));
    let type: TypeName | undefined = outer.type;
    for (const { types, enum: values, not } of added) {
      if (type && types) [type] = commonTypes(type, types);
      if (type && values && commonTypes(type, values.map(typeOf)).length === 0) type = undefined;
      if (not && keywordsIn(withoutIndirection(not)).length === 0) type = undefined;
    }
    if (!type) return [];
    const excluded = [...outer.excluded, ...added.flatMap(({ not }) => not ?? [])];
    let cases: Case[] = [{ type, parts: [...outer.parts, ...added], excluded }];
    for (const { anyOf, oneOf } of added) {
      if (anyOf) cases = cases.flatMap((each) => anyOf.flatMap((member) => this.split(each, member)));
      if (oneOf) cases = cases.flatMap((each) => oneOf.flatMap((_, index) => this.choose(each, oneOf, index)));
    }
    return cases;
  }

  private choose(outer: Case, members: Schema[], index: number): Case[] {
    const excluded = [...outer.excluded, ...members.toSpliced(index, 1)];
    return this.split({ ...outer, excluded }, members[index] as Schema);
  }
}

export function requiredKeys({ parts }: Case): string[] {
  return [...new Set(parts.flatMap(({ required }) => required ?? []))];
}
