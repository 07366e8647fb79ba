import { isObject, ToolError } from "@toolshape/schema-ast";
import type { Result } from "./requests.ts";

export type Warn = (code: string, problem: string) => void;

/**
 * What a call resolves to: the structured content; else a lone text, parsed if it is a JSON object or array;
 * else the content blocks.
 * @throws ToolError if the server says that the call failed.
 */
export function unwrapResult(result: Result, hasOutputSchema: boolean, warn: Warn): unknown {
  const { structuredContent: structured, isError } = result;
  const content: unknown[] = Array.isArray(result.content) ? result.content : [];
  const texts = content.map(textOf).filter((text) => text !== undefined);
  if (isError) throw new ToolError(failureMessage(texts, structured));

  // Some servers write null for "none". It is the result only where the content does not say otherwise.
  if (structured !== undefined && (structured !== null || content.every((block) => textOf(block) === "null"))) {
    if (losesMedia(content, structured)) {
      warn("media_dropped", "sent media beside its structured content, and only the structured content is delivered");
    }
    return structured;
  }

  const [text] = texts;
  const isLoneText = text !== undefined && content.length === 1;
  if (isLoneText || (hasOutputSchema && texts.length === content.length)) {
    // A tool that promises a structure may put a remark beside its JSON.
    const parsed = texts.map(parseStructure).filter((value) => value !== undefined);
    if (parsed.length === 1) return parsed[0];
  }
  if (hasOutputSchema) {
    warn("missing_structured_content", "has an output schema but sent no structured content, so its type is wrong");
  }
  return isLoneText ? text : content;
}

function textOf(block: unknown): string | undefined {
  return isObject(block) && block.type === "text" && typeof block.text === "string" ? block.text : undefined;
}

function failureMessage(texts: string[], structured: unknown): string {
  const message = texts.join("\n");
  if (message.trim()) return message;
  return structured == null ? "The tool failed and gave no reason." : JSON.stringify(structured);
}

/** Text such as `007` or `true` is not parsed, since it may well be a string. */
function parseStructure(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether an image or a sound is among the content and not repeated in the structured content. */
function losesMedia(content: unknown[], structured: unknown): boolean {
  const media = content.flatMap((block) => (isObject(block) && typeof block.data === "string" ? [block.data] : []));
  if (media.length === 0) return false;
  const delivered = JSON.stringify(structured);
  return media.some((data) => !delivered.includes(data.slice(0, 200)));
}
