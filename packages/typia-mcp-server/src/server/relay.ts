// A tool that stands for one of another MCP server attaches that server's result, which is passed on as it was sent.
import { type CallRecord, type ContentBlock, stringifyJson } from "@toolshape/schema-ast";
import { isObject, withRawIntegers } from "@toolshape/schema-ast/internal";
import { asJson } from "../plain-json.ts";
import { type CallResult, textBlock, withNotes } from "./results.ts";

export interface Listing {
  hasOutputSchema: boolean;
  /** Whether the listed schema has the value under `result`. */
  isWrapped: boolean;
  repeatsAsText: boolean | undefined;
}

/** The other server's result, unless it would not fit what this server lists. */
export function relayedResult(record: CallRecord, listing: Listing): CallResult | undefined {
  const sent = record.attached?.mcpResult;
  if (!sent || !Array.isArray(sent.content) || Boolean(sent.isError) === (record.status === "completed"))
    return undefined;
  const { structuredContent: structured } = sent;
  const isMissing = structured === undefined && listing.hasOutputSchema && !sent.isError;
  if (isMissing || (structured !== undefined && (listing.isWrapped || !isObject(structured)))) return undefined;

  const theirs = new Set<ContentBlock>(sent.content);
  const ours = (record.attached?.content ?? []).filter((block) => !theirs.has(block));
  const needsText = structured !== undefined && theirs.size === 0 && listing.repeatsAsText;
  return withNotes(
    withRawIntegers(asJson(sent)) as CallResult,
    needsText ? [textBlock(stringifyJson(structured)), ...ours] : ours,
  );
}
