// The values to try for a schema. They are only proposals: the checker decides which are valid.
import type { ASTNode, TypeName } from "@toolshape/schema-ast";
import { isObject } from "@toolshape/schema-ast/internal";
import { impliedTypes, partsOf, typesOf, unionsOf, valuesOf } from "@toolshape/validator/internal";
import fc, { type Arbitrary } from "fast-check";
import { asksToWait, numberChoices, stringChoices } from "./scalars.ts";

export interface Choices {
  /** The likeliest to work comes first, and the edges follow. Empty if no value fits. */
  valid: unknown[];
  /** Each breaks one rule. */
  invalid: unknown[];
  random: Arbitrary<unknown>;
  /** `valid` has all that fits, as for a switch or a mode. */
  isListed?: boolean;
}

export interface Setting {
  /** What earlier results held under a name like this one. */
  seen(name: string): unknown[];
  /** The tool may change things, so it is not asked for a huge amount of anything. */
  isWrite: boolean;
}

/** Past either bound, optional properties and further members of unions are left out. */
const MAX_DEPTH = 5;
const MAX_VALUES = 2_000;
/** Where even what is required nests this deep, it is recursive. */
const MAX_REQUIRED_DEPTH = 16;
/** Of each kind, for one value. */
const MAX_CHOICES = 80;
const MAX_COMBINATIONS = 36;
const MANY_ITEMS = 20;
const MAX_REQUIRED_ITEMS = 1_000;
const ANY_TYPE: TypeName[] = ["string", "integer", "boolean", "null"];
const NONE: Choices = { valid: [], invalid: [], random: fc.constant(null) };

export function choicesFor(root: ASTNode, setting: Setting): Choices {
  let room = MAX_VALUES;
  const hasRoom = (depth: number): boolean => room > 0 && depth <= MAX_DEPTH;

  /** `decided` holds the unions of which a member is among the nodes. */
  function ofValue(nodes: ASTNode[], name: string, depth: number, decided: ASTNode[][] = []): Choices {
    if (depth > MAX_REQUIRED_DEPTH || room-- < -MAX_VALUES) return NONE;
    const parts = partsOf(nodes);
    const union = unionsOf(parts).find((members) => !decided.includes(members));
    if (union) {
      const members = hasRoom(depth) ? union : union.slice(0, 1);
      return either(members.map((member) => ofValue([...nodes, member], name, depth, [...decided, union])));
    }
    const named = depth === 0 ? (["object"] as const) : (typesOf(parts) ?? impliedTypes(parts, []));
    const listed = valuesOf(parts);
    const own = listed ? ofList(listed) : either((named ?? ANY_TYPE).map((type) => ofType(type, parts, name, depth)));
    // Nothing that a lenient server could rightly convert, as it could "5".
    const ofWrongType = depth > 0 && named ? [named.includes("string") ? { wrong: "type" } : "wrong type"] : [];
    const valid = [...(asksToWait(name) ? [] : suggestionsIn(parts)), ...own.valid];
    return { ...own, valid, invalid: [...own.invalid, ...ofWrongType] };
  }

  function ofType(type: TypeName, parts: ASTNode[], name: string, depth: number): Choices {
    if (type === "object") return ofObject(parts, depth);
    if (type === "array") return ofArray(parts, name, depth);
    if (type === "null") return { ...ofList([null]), invalid: [] };
    if (type === "boolean") return { ...ofList([false, true]), invalid: [] };
    const constraints = Object.assign({}, ...parts.map((part) => part.constraints));
    return type === "string"
      ? stringChoices(constraints, name, setting)
      : numberChoices(constraints, type, name, setting);
  }

  function ofObject(parts: ASTNode[], depth: number): Choices {
    const required = new Set(parts.flatMap((part) => part.required ?? []));
    const names = new Set([...required, ...parts.flatMap((part) => [...(part.properties?.keys() ?? [])])]);
    const others = parts.flatMap(({ additionalProperties: rest }) => (rest?.form === "keywords" ? rest : []));
    if (names.size === 0 && others.length > 0) names.add("key");
    const fields = [...names].flatMap((key) => {
      if (!required.has(key) && !hasRoom(depth)) return [];
      const nodes = parts.flatMap((part) => part.properties?.get(key) ?? []);
      const hasDefault = nodes.some((node) => node.default !== undefined);
      return { key, hasDefault, ...ofValue(nodes.length > 0 ? nodes : others, key, depth + 1) };
    });
    const usable = fields.filter(({ valid }) => valid.length > 0);
    if ([...required].some((key) => !usable.some((field) => field.key === key))) return NONE;

    const needed = usable.filter(({ key }) => required.has(key) || asksToWait(key));
    const objectOf = (some: typeof fields): object => Object.fromEntries(some.map(({ key, valid }) => [key, valid[0]]));
    const plain = objectOf(needed);
    const varied = (kind: "valid" | "invalid"): object[][] =>
      usable.map((field) => field[kind].map((value) => ({ ...plain, [field.key]: value })));
    const lacking = needed
      .filter(({ hasDefault }) => !hasDefault)
      .map((left) => objectOf(needed.filter((field) => field !== left)));
    const model = Object.fromEntries(usable.map(({ key, random }) => [key, random]));
    const combined = combinationsOf(usable.filter(({ isListed }) => isListed)).map((some) => ({ ...plain, ...some }));
    return {
      valid: [...inTurns([[plain], [objectOf(usable)], ...varied("valid")]), ...combined],
      invalid: inTurns([lacking, ...varied("invalid")]),
      random: fc.record(model, { requiredKeys: needed.map(({ key }) => key), noNullPrototype: true }),
    };
  }

  function ofArray(parts: ASTNode[], name: string, depth: number): Choices {
    const { minItems = 0, maxItems = Infinity } = Object.assign({}, ...parts.map((part) => part.constraints));
    const tuple = parts.map((part) => part.tupleItems ?? part.prefixItems).find(Boolean);
    if (tuple) {
      const members = tuple.map((node) => ofValue([node], name, depth + 1));
      const valid = members.every((each) => each.valid.length > 0) ? [members.map((each) => each.valid[0])] : [];
      return { valid, invalid: [], random: fc.tuple(...members.map(({ random }) => random)) };
    }
    const nodes = parts.flatMap((part) => part.items ?? []);
    const item = minItems > 0 || hasRoom(depth) ? ofValue(nodes, name, depth + 1) : NONE;
    if (item.valid.length === 0 || minItems > MAX_REQUIRED_ITEMS) return { ...ofList([[]]), invalid: [] };

    const distinct = [...new Set(item.valid)];
    const filled = (length: number): unknown[] => Array.from({ length }, (_, at) => distinct[at % distinct.length]);
    const ledBy = (value: unknown): unknown[] => [value, ...filled(minItems).slice(1)];
    const [first, ...rest] = distinct.map(ledBy);
    const sizes = [minItems, Math.min(maxItems, Math.max(minItems, depth === 1 ? MANY_ITEMS : 2))];
    const wrongSizes = [minItems - 1, maxItems + 1].filter((size) => size >= 0 && size <= MAX_REQUIRED_ITEMS);
    return {
      valid: [first, ...sizes.map(filled), ...rest],
      invalid: [...wrongSizes.map(filled), ...item.invalid.map(ledBy)],
      random: fc.array(item.random, { minLength: minItems, maxLength: Math.max(minItems, Math.min(maxItems, 3)) }),
    };
  }

  return ofValue([root], "", 0);
}

/** What the schema's author gives as examples and defaults. */
function suggestionsIn(parts: ASTNode[]): unknown[] {
  return parts
    .flatMap(({ annotations, default: fallback }) => {
      const { examples, example } = annotations ?? {};
      return [...(Array.isArray(examples) ? examples : []), example, fallback];
    })
    .filter((value) => value !== undefined && value !== null && !(isObject(value) && Object.keys(value).length === 0));
}

function ofList(values: unknown[]): Choices {
  if (values.length === 0) return NONE;
  const invalid = typeof values[0] === "string" ? ["not listed"] : [];
  return { valid: values, invalid, isListed: true, random: fc.nat(values.length - 1).map((index) => values[index]) };
}

/** A handler branches on its switches and modes, and a bug may lie in just one of their combinations. */
function combinationsOf(fields: { key: string; valid: unknown[] }[]): object[] {
  return fields.reduce<object[]>(
    (all, { key, valid }) => {
      const values = [...new Set(valid)];
      if (all.length * values.length > MAX_COMBINATIONS) return all;
      return all.flatMap((some) => values.map((value) => ({ ...some, [key]: value })));
    },
    [{}],
  );
}

function either(members: Choices[]): Choices {
  // `null` mostly stands for "left out", and is the least likely to get a tool to work.
  const possible = members
    .filter(({ valid }) => valid.length > 0)
    .sort((a, b) => Number(a.valid[0] === null) - Number(b.valid[0] === null));
  if (possible.length <= 1) return possible[0] ?? NONE;
  return {
    valid: inTurns(possible.map(({ valid }) => valid)),
    invalid: inTurns(possible.map(({ invalid }) => invalid)),
    random: fc.oneof(...possible.map(({ random }) => random)),
  };
}

/** The first of each list, then the second of each, so that a cut leaves something of all. */
function inTurns(lists: unknown[][]): unknown[] {
  const ranked = lists.flatMap((list) => list.slice(0, MAX_CHOICES).map((value, rank) => ({ value, rank })));
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_CHOICES)
    .map(({ value }) => value);
}
