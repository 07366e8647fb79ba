// From the record of a call to the result that MCP sends.
import { type CallRecord, type ContentBlock, stringifyJson, ToolError } from "@toolshape/schema-ast";
import {
  blocksBeside,
  DATA_META_KEY,
  dataBeside,
  EFFECT_META_KEY,
  isContentBlocks,
  isObject,
  NOTES_META_KEY,
  withRawIntegers,
} from "@toolshape/schema-ast/internal";
import { asJson, isPlainJson } from "../plain-json.ts";

// A type alias, since only that fits the index signature of the SDKs' result types.
export type CallResult = {
  content: ContentBlock[];
  structuredContent?: Record<string, unknown>;
  isError?: true;
  _meta?: Record<string, unknown>;
};

const EFFECTS = {
  none: "The call was not sent, and had no effect.",
  unknown: "The call may have taken effect. Check before you repeat it.",
};

export function textBlock(text: string): ContentBlock {
  return { type: "text", text };
}

/** The result of a tool without an output schema. */
export function unstructuredResult(value: unknown, notes: ContentBlock[]): CallResult {
  const text = (): string => (typeof value === "string" ? value : (stringifyJson(asJson(value)) ?? "Success"));
  return withNotes({ content: isContentBlocks(value) ? value : [textBlock(text())] }, notes);
}

export function withNotes(result: CallResult, notes: ContentBlock[]): CallResult {
  if (notes.length === 0) return result;
  const content = [...result.content, ...notes];
  if (result.structuredContent !== undefined || result.isError) return { ...result, content };
  const count = notes.length + Number(result._meta?.[NOTES_META_KEY] ?? 0);
  return { ...result, content, _meta: { ...result._meta, [NOTES_META_KEY]: count } };
}

/**
 * `repeatsAsText` is undefined where the client is known to read `structuredContent`. The text is then added only if
 * other blocks would pass for the whole answer, or if it has digits that the client's JSON.parse will round.
 */
export function structuredResult(
  value: unknown,
  blocks: ContentBlock[],
  { isKnownPlain, repeatsAsText }: { isKnownPlain: boolean; repeatsAsText: boolean | undefined },
): CallResult {
  // The value has been through `asJson`, so only a BigInt can keep it from being plain.
  const isPlain = isKnownPlain || isPlainJson(value);
  const needsText = repeatsAsText ?? (blocks.length > 0 || !isPlain);
  const content = needsText ? [textBlock(stringifyJson(value)), ...blocks] : blocks;
  return { content, structuredContent: (isPlain ? value : withRawIntegers(value)) as Record<string, unknown> };
}

/** A model reads a tool's result, but many clients show it nothing of a protocol error. @throws any other error. */
export function errorResultOf(thrown: unknown): CallResult {
  if (ToolError.isInstance(thrown)) return errorResult({ error: thrown.message, thrown }, true);
  throw thrown;
}

/** The result of a call that did not complete, or whose result cannot be sent. */
export function errorResult(
  { error = "", thrown, attached }: Pick<CallRecord, "error" | "thrown" | "attached">,
  hasOutputSchema: boolean,
): CallResult {
  const isOurs = ToolError.isInstance(thrown);
  const { effect, data } = isOurs ? thrown : ({} as Partial<ToolError>);
  const message = !isOurs && thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : error;
  const dataText = textBlock(dataBeside(error, asJson(data)) ?? "");
  const beside = blocksBeside(message, { content: [dataText, ...(attached?.content ?? [])] });
  const result: CallResult = {
    content: [textBlock(effect ? `${message}\n\n${EFFECTS[effect]}` : message), ...beside],
    isError: true,
  };
  if (effect) result._meta = { [EFFECT_META_KEY]: effect };
  if (data === undefined) return result;
  const json = withRawIntegers(asJson(data), String);
  if (isObject(data) && isObject(json) && !hasOutputSchema) return { ...result, structuredContent: json };
  return { ...result, _meta: { ...result._meta, [DATA_META_KEY]: json } };
}
