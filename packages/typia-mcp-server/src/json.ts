/**
 * A value as its receiver will read it: dates as strings, `undefined` members gone.
 * @throws for a bigint or a cycle, which a transport would otherwise fail on without answering.
 */
export function asJson(value: unknown): unknown {
  const text: string | undefined = JSON.stringify(value);
  return text === undefined ? undefined : JSON.parse(text);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
