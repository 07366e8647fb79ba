/** A part of a schema as JSON. An unknown or malformed keyword can hold a bigint, which JSON.stringify refuses. */
export function toJson(value: unknown, omittedText?: "description"): string {
  return JSON.stringify(value, (key, member) => {
    if (key === omittedText && typeof member === "string") return undefined;
    return typeof member === "bigint" ? Number(member) : member;
  });
}

/** A string literal. JSON leaves two line breaks unescaped, at which older compilers end the string. */
export function quote(text: string): string {
  const json = JSON.stringify(text);
  return /[\u2028\u2029]/.test(json) ? json.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029") : json;
}
