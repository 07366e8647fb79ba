// The arguments and results of Intl and Date, in a form that JSON carries. An array's first member says what it is.

export type Carried =
  | string
  | number
  | boolean
  | null
  | { [key: string]: Carried }
  | ["list", Carried[]]
  | ["undefined"]
  | ["number" | "bigint" | "date" | "locale", string];

export function carry(value: unknown): Carried {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (typeof value === "number") {
    if (Object.is(value, -0)) return ["number", "-0"];
    return Number.isFinite(value) ? value : ["number", String(value)];
  }
  if (typeof value === "bigint") return ["bigint", String(value)];
  if (typeof value !== "object") return ["undefined"];
  if (value instanceof Date) return ["date", String(value.getTime())];
  if (value instanceof Intl.Locale) return ["locale", String(value)];
  if (Symbol.iterator in value) return ["list", Array.from(value as Iterable<unknown>, carry)];
  const primitive = value.valueOf?.();
  if (primitive !== undefined && typeof primitive !== "object") return carry(primitive);
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, carry(member)]));
}

export function receive(carried: Carried): unknown {
  if (typeof carried !== "object" || carried === null) return carried;
  if (!Array.isArray(carried)) {
    return Object.fromEntries(Object.entries(carried).map(([key, member]) => [key, receive(member)]));
  }
  switch (carried[0]) {
    case "list":
      return carried[1].map(receive);
    case "number":
      return Number(carried[1]);
    case "bigint":
      return BigInt(carried[1]);
    case "date":
      return new Date(Number(carried[1]));
    case "locale":
      return new Intl.Locale(carried[1]);
    default:
      return undefined;
  }
}
