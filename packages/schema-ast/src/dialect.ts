export type Dialect = "draft-04" | "draft-06" | "draft-07" | "2019-09" | "2020-12";

/** What MCP assumes of a schema that names no dialect. */
export const DEFAULT_DIALECT: Dialect = "2020-12";

const META_SCHEMA = /^https?:\/\/json-schema\.org\/(?:(draft-0[467])|draft\/(2019-09|2020-12))\/(?:hyper-)?schema#?$/;

/** The dialect that a `$schema` value names, if it is a known one. */
export function dialectOf(uri: unknown): Dialect | undefined {
  const match = typeof uri === "string" ? META_SCHEMA.exec(uri) : null;
  return match ? ((match[1] ?? match[2]) as Dialect) : undefined;
}

/** Up to draft 7, the specification ignores every keyword beside `$ref`. */
export function ignoresRefSiblings(dialect: Dialect): boolean {
  return dialect !== "2020-12" && dialect !== "2019-09";
}
