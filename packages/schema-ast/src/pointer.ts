/** Adds one key to a JSON pointer. */
export function appendPointer(pointer: string, key: string | number): string {
  return `${pointer}/${typeof key === "string" ? escapeKey(key) : key}`;
}

export function escapeKey(key: string): string {
  return key.includes("/") || key.includes("~") ? key.replaceAll("~", "~0").replaceAll("/", "~1") : key;
}

/** The keys of a JSON pointer, unescaped. */
export function splitPointer(pointer: string): string[] {
  const keys = pointer.split("/").slice(1);
  return pointer.includes("~") ? keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~")) : keys;
}
