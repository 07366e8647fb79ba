// The ways to write "one of these", of which each target reads only some.
import { type ASTNode, ignoresKeyword, type TypeName } from "@toolshape/schema-ast";
import { canonicalJson } from "@toolshape/schema-ast/internal";
import { hasSingleType, haveDisjointTypes, type Keywords, keywordsOf } from "../schema-document.ts";
import { type Fix, localFix, replacing } from "./edit.ts";
import { isSilent, merged } from "./merge.ts";

/** Every pair of members is compared. */
const MAX_MEMBERS = 200;

const NUMERIC = /^(minimum|maximum|exclusiveM(in|ax)imum|multipleOf)$/;
/** The keywords that apply to one type, and let every other pass. */
const KEYWORDS_OF: Partial<Record<TypeName, RegExp>> = {
  string: /^(minLength|maxLength|pattern|format)$/,
  number: NUMERIC,
  integer: NUMERIC,
  array: /^(items|prefixItems|additionalItems|minItems|maxItems|uniqueItems)$/,
  object: /^(properties|required|additionalProperties|patternProperties|propertyNames|m(in|ax)Properties)$/,
};

/** Whether a schema asserts its type and what belongs to that, so that allowing another type allows all its values. */
function isPlainlyTyped(node: ASTNode, ...alsoAllowed: string[]): boolean {
  const belongs = (keyword: string): boolean =>
    ["type", "format", ...alsoAllowed].includes(keyword) ||
    isSilent(node, keyword) ||
    (node.types ?? []).some((type) => KEYWORDS_OF[type]?.test(keyword));
  return node.types !== undefined && Object.keys(keywordsOf(node)).every(belongs);
}

export const unwrapTypeList: Fix = localFix(
  "unwrapped_type",
  "Wrote a list of one type as that type.",
  (node, keywords) => (node.typeIsList && node.types?.length === 1 ? { ...keywords, type: node.types[0] } : undefined),
);

export const splitTypeList: Fix = localFix("split_types", 'Wrote a list of types as an "anyOf".', (node, keywords) => {
  if (!node.types || node.types.length < 2 || !isPlainlyTyped(node)) return undefined;
  const entries = Object.entries(keywords);
  const ownedBy = (type: TypeName): [string, unknown][] => entries.filter(([key]) => KEYWORDS_OF[type]?.test(key));
  const moved = new Set(node.types.flatMap(ownedBy).map(([key]) => key));
  const anyOf = node.types.map((type) => ({ type, ...Object.fromEntries(ownedBy(type)) }));
  return replacing(Object.fromEntries(entries.filter(([key]) => !moved.has(key))), "type", { anyOf });
});

export const listNull: Fix = localFix(
  "listed_null",
  "Wrote null into the list of types.",
  (node, keywords, { hasIdentifiers }) => {
    const withNull = (schema: Keywords | undefined, { types = [] }: ASTNode): Keywords | undefined =>
      schema && { ...schema, type: [...new Set([...types, "null"])] };
    if (node.nullable && isPlainlyTyped(node, "nullable")) return withNull(replacing(keywords, "nullable", {}), node);
    const isNull = (member: ASTNode): boolean => canonicalJson(member.source) === '{"type":"null"}';
    const [member, other] = node.anyOf?.filter((each) => !isNull(each)) ?? [];
    if (!member || other || !node.anyOf?.some(isNull) || node.types || hasIdentifiers) return undefined;
    return isPlainlyTyped(member) ? withNull(merged(node, "anyOf", member.source), member) : undefined;
  },
);

export const swapUnion: Fix = localFix(
  "swapped_union",
  'Swapped "anyOf" and "oneOf", whose members exclude each other.',
  (node, keywords) => {
    const members = node.anyOf ?? node.oneOf;
    if (!members || (node.anyOf && node.oneOf) || members.length > MAX_MEMBERS) return undefined;
    const areExclusive = members.every((a, index) => members.slice(0, index).every((b) => excludeEachOther(a, b)));
    const [from, to] = node.anyOf ? ["anyOf", "oneOf"] : ["oneOf", "anyOf"];
    return areExclusive ? replacing(keywords, from, { [to]: keywords[from] }) : undefined;
  },
);

export const unwrapMember: Fix = localFix(
  "unwrapped_member",
  "Wrote the only member of a composition in its place.",
  (node, _keywords, context) => {
    const keyword = (["allOf", "anyOf", "oneOf"] as const).find((key) => node[key]?.length === 1);
    return keyword && !context.hasIdentifiers ? merged(node, keyword, node[keyword]?.[0]?.source) : undefined;
  },
);

function excludeEachOther(first: ASTNode, second: ASTNode): boolean {
  const [a, b] = [resolved(first), resolved(second)];
  if (!a || !b) return false;
  if (haveDisjointTypes(a, b) || haveDisjointValues(a, b)) return true;
  if (![a, b].every((node) => hasSingleType(node, "object") && !node.nullable)) return false;
  return [...(a.required ?? []), ...(b.required ?? [])].some((tag) => {
    const [ofA, ofB] = [resolved(a.properties?.get(tag)), resolved(b.properties?.get(tag))];
    return ofA && ofB && haveDisjointValues(ofA, ofB);
  });
}

/** A schema whose own keywords hold for every value that the given one accepts. */
function resolved(node: ASTNode | undefined): ASTNode | undefined {
  if (!node?.$ref) return node;
  return node.nullable || node.$ref.target?.$ref ? undefined : node.$ref.target;
}

function haveDisjointValues(a: ASTNode, b: ASTNode): boolean {
  const valuesOf = (node: ASTNode): string[] | undefined => {
    const values = node.const === undefined || ignoresKeyword(node.dialect, "const") ? node.enum : [node.const];
    return node.nullable ? undefined : values?.map(canonicalJson);
  };
  const [first, second] = [valuesOf(a), valuesOf(b)];
  return (
    first !== undefined && second !== undefined && new Set([...first, ...second]).size === first.length + second.length
  );
}
