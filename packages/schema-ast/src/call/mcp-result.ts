import type { ContentBlock } from "../content.ts";
import { isObject } from "../json.ts";
import type { Attachment, ToolContext } from "../tool.ts";
import { ToolError } from "../tool-error.ts";
import { stringifyJson, tryParseJson } from "./exact-json.ts";
import { effectOf } from "./http-failure.ts";

/** What MCP has no field for, our servers put into a result's `_meta` under these keys. */
export const EFFECT_META_KEY = "toolshape/effect";
/** A failure's data, where it cannot be the structured content. */
export const DATA_META_KEY = "toolshape/data";
/** How many of the last blocks are notes, and no part of the value. */
export const NOTES_META_KEY = "toolshape/notes";
/** In a tool's own `_meta`: its output schema is a third party's claim, which results may differ from. */
export const MAY_DIFFER_META_KEY = "toolshape/resultMayDiffer";
/** In a tool's own `_meta`: it is not the server's, but stands for the `"list"` or `"read"` of its resources. */
export const RESOURCES_META_KEY = "toolshape/resources";

type Result = Record<string, unknown>;

/**
 * What an MCP call resolves to: the structured content; else its text, parsed if it is a JSON object or array, or a
 * list of such texts; else the content blocks. All that the server sent is attached.
 * @throws ToolError if the server says that the call failed.
 */
export function unwrapMcpResult(
  mcpResult: Result,
  { hasOutputSchema = false, attach }: { hasOutputSchema?: boolean } & Pick<ToolContext, "attach"> = {},
): unknown {
  const content: ContentBlock[] = Array.isArray(mcpResult.content) ? mcpResult.content : [];
  const meta = isObject(mcpResult._meta) ? mcpResult._meta : {};
  const notes = Number(meta[NOTES_META_KEY]);
  const blocks = notes > 0 ? content.slice(0, -notes) : content;
  if (mcpResult.isError) {
    const error = toError(blocks, mcpResult.structuredContent ?? meta[DATA_META_KEY], meta[EFFECT_META_KEY]);
    attach?.({ result: error.message, content, mcpResult });
    throw error;
  }
  const read = readValue(blocks, mcpResult.structuredContent, hasOutputSchema);
  attach?.({ ...read, content, mcpResult });
  return read.result;
}

function readValue(
  blocks: ContentBlock[],
  structured: unknown,
  hasOutputSchema: boolean,
): Pick<Attachment, "result" | "text"> {
  // Some servers write null for "none". It is the result only where the content does not say otherwise.
  if (structured !== undefined && (structured !== null || blocks.every((block) => textOf(block) === "null"))) {
    return { result: structured };
  }
  const texts = blocks.flatMap((block) => textOf(block) ?? []);
  const parsed = texts.map((text) => ({ result: parseStructure(text), text })).filter(({ result }) => result);
  // A tool that promises a structure may put a remark or an image beside its JSON.
  if (parsed[0] && parsed.length === 1 && (blocks.length === 1 || hasOutputSchema)) return parsed[0];
  // Python servers send a list as one text for each item.
  if (parsed.length > 1 && parsed.length === blocks.length) return { result: parsed.map(({ result }) => result) };
  return { result: blocks.length === 1 && texts.length === 1 ? texts[0] : blocks };
}

function textOf(block: unknown): string | undefined {
  return isObject(block) && block.type === "text" && typeof block.text === "string" ? block.text : undefined;
}

function toError(blocks: ContentBlock[], data: unknown, statedEffect: unknown): ToolError {
  const text = blocks.flatMap((block) => textOf(block) ?? []).join("\n");
  // A proxy on the SDK turns the error of its own client into a result.
  const [, code, message] = /^(?:\w*Error: )?MCP error (-\d+): (.*)/.exec(text) ?? [];
  const relayed = message ? effectOf(undefined, { rpcError: { code: Number(code), message } }) : undefined;
  const effect = statedEffect === "none" || statedEffect === "unknown" ? statedEffect : relayed;
  const fallback = data === undefined ? "The tool failed and gave no reason." : stringifyJson(data);
  return new ToolError(text.trim() ? text : fallback, { effect, data });
}

/** Text such as `007` or `true` is not parsed, since it may well be a string. */
function parseStructure(text: string): object | undefined {
  return /^\s*[[{]/.test(text) ? (tryParseJson(text) as object | undefined) : undefined;
}
