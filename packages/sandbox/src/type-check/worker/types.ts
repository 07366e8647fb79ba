import type { Checker, Type } from "typescript/async";
import { api } from "./typescript.ts";

const { TypeFlags } = api;

/** What a value is in JSON. A promise is no JSON, and a sure sign of a forgotten `await`. */
export type Kind = "string" | "number" | "boolean" | "array" | "object" | "promise";

const MAX_LISTED_NAMES = 30;
const MAX_TYPE_CHARACTERS = 300;

export async function membersOf(type: Type): Promise<readonly Type[]> {
  return type.isUnionType() ? type.getTypes() : [type];
}

/** None for `any` and `unknown`, and for instances such as a `Date` or a `Set`, which reach a tool in another form. */
export async function kindOf(checker: Checker, type: Type): Promise<Kind | undefined> {
  if (type.flags & TypeFlags.StringLike) return "string";
  if (type.flags & TypeFlags.NumberLike) return "number";
  if (type.flags & TypeFlags.BooleanLike) return "boolean";
  if (type.isIntersectionType()) {
    const kinds = await Promise.all((await type.getTypes()).map((member) => kindOf(checker, member)));
    return kinds.find((kind) => kind && kind !== "object") ?? "object";
  }
  if (!type.isObjectType()) return undefined;
  if (await checker.isArrayLikeType(type)) return "array";
  const symbol = await type.getSymbol();
  if (symbol?.name === "Promise") return "promise";
  // A class, or an interface of the standard library beside its constructor.
  return symbol && symbol.flags & (api.SymbolFlags.Class | api.SymbolFlags.Variable) ? undefined : "object";
}

export async function hasField(type: Type, name: string): Promise<boolean> {
  const apparent = await type.getApparentType();
  return Boolean((await apparent.getProperty(name)) ?? (await apparent.getStringIndexType()));
}

export async function fieldsOf(types: readonly Type[]): Promise<string[]> {
  const properties = await Promise.all(types.map((type) => type.getProperties()));
  return [...new Set(properties.flat().map((property) => property.name))];
}

export function listNames(names: string[]): string {
  const rest = names.length - MAX_LISTED_NAMES;
  return `${names.slice(0, MAX_LISTED_NAMES).join(", ")}${rest > 0 ? ` and ${rest} more` : ""}`;
}

export async function describeType(checker: Checker, type: Type): Promise<string> {
  if ((await kindOf(checker, type)) === "promise") return "a promise; await it";
  const text = await checker.typeToString(type);
  return text.length > MAX_TYPE_CHARACTERS ? `${text.slice(0, MAX_TYPE_CHARACTERS)}…` : text;
}
