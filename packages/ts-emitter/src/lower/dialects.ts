import type { Dialect } from "@toolshape/schema-ast";

const FROM_2019: Dialect[] = ["2019-09", "2020-12"];

const DIALECTS_BY_KEYWORD = {
  const: ["draft-06", "draft-07", ...FROM_2019],
  propertyNames: ["draft-06", "draft-07", ...FROM_2019],
  if: ["draft-07", ...FROM_2019],
  dependencies: ["draft-04", "draft-06", "draft-07"],
  dependentRequired: FROM_2019,
  dependentSchemas: FROM_2019,
  unevaluatedProperties: FROM_2019,
  unevaluatedItems: FROM_2019,
  prefixItems: ["2020-12"],
} satisfies Record<string, Dialect[]>;

/** The keywords that shape a type but are unknown to some dialect. */
export type VersionedKeyword = keyof typeof DIALECTS_BY_KEYWORD;

export function isKnownTo(dialect: Dialect, keyword: VersionedKeyword): boolean {
  return (DIALECTS_BY_KEYWORD[keyword] as Dialect[]).includes(dialect);
}
