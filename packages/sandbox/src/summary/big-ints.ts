import type { Path } from "../runtime/wire/marks.ts";
import type { RunResult } from "../types.ts";

/** The result with the BigInts that the script had. A model that reads one in quotes would take it for a string. */
export function withBigInts({ bigInts, ...result }: RunResult): RunResult {
  return bigInts ? { ...result, output: withBigIntsAt(bigInts, result.output) } : result;
}

/** A copy of the JSON value, with BigInts for the digits at these places. */
export function withBigIntsAt(places: Path[] | undefined, value: unknown): unknown {
  if (!places) return value;
  const top = { value: structuredClone(value) };
  for (const path of places) {
    const keys = ["value", ...path];
    const last = keys.pop() as string;
    const holder = keys.reduce<unknown>(ownMember, top);
    const digits = ownMember(holder, last);
    // The value may have been cut or masked since.
    if (typeof digits === "string" && /^-?\d+$/.test(digits)) Reflect.set(Object(holder), last, BigInt(digits));
  }
  return top.value;
}

function ownMember(holder: unknown, key: string | number): unknown {
  return Object.getOwnPropertyDescriptor(Object(holder), key)?.value;
}
