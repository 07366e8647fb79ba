import type { ToolCall } from "@toolshape/sandbox";
import { stringifyJson } from "@toolshape/schema-ast";

/** Enough to tell one call from another. */
const BRIEF_LENGTH = 200;

/** A call as a script would have written it. */
export function describeCall({ spelling, args }: ToolCall, maxLength: number = BRIEF_LENGTH): string {
  const json = stringifyJson(args) ?? "";
  return `${spelling}(${json.length > maxLength ? `${json.slice(0, maxLength)}…` : json})`;
}
