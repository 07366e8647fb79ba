/** A part of a schema as JSON. An unknown or malformed keyword can hold a bigint, which JSON.stringify refuses. */
export function toJson(value: unknown, omittedText?: "description"): string {
  return JSON.stringify(value, (key, member) => {
    if (key === omittedText && typeof member === "string") return undefined;
    return typeof member === "bigint" ? Number(member) : member;
  });
}
