// A user's own client reads and writes with plain JSON, which has no place for an integer beyond 2^53.
import { ToolError } from "@toolshape/schema-ast";
import { findNested, mayHaveLostDigits, withExactIntegers } from "@toolshape/schema-ast/internal";
import type { Result } from "./calls/request.ts";

const ADVICE = "Connect with connectMcpServers, which keeps integers of any size.";

export function refuseLongIntegers(args: unknown): void {
  const found = findNested(args, (value) => typeof value === "bigint");
  if (found === undefined) return;
  throw new ToolError(`This MCP client cannot send the integer ${found}. ${ADVICE}`, { effect: "none" });
}

export function withExactResult(result: Result): Result {
  return withExactIntegers(result, ADVICE);
}

export function withoutRoundedData(error: unknown): unknown {
  const isRounded = error instanceof Error && "data" in error && mayHaveLostDigits(error.data);
  return isRounded ? Object.assign(error, { data: undefined }) : error;
}
