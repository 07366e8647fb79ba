import type { RunResult } from "../types.ts";

/** The result with the BigInts that the script had. A model that reads one in quotes would take it for a string. */
export function withBigInts({ bigInts, ...result }: RunResult): RunResult {
  if (!bigInts) return result;
  const top = { output: structuredClone(result.output) };
  for (const path of bigInts) {
    const keys = ["output", ...path];
    const last = keys.pop() as string;
    const holder = keys.reduce<unknown>(ownMember, top);
    const digits = ownMember(holder, last);
    // The output may have been cut or masked since.
    if (typeof digits === "string" && /^-?\d+$/.test(digits)) Reflect.set(Object(holder), last, BigInt(digits));
  }
  return { ...result, ...top };
}

function ownMember(holder: unknown, key: string | number): unknown {
  return Object.getOwnPropertyDescriptor(Object(holder), key)?.value;
}
