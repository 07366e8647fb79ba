// Between the content of LangChain's messages and ours.

import { ToolMessage } from "@langchain/core/messages";
import { type ModelAnswer, toBlock } from "@toolshape/sandbox/internal";
import { type ContentBlock, stringifyJson, type ToolContext, ToolError } from "@toolshape/schema-ast";
import { unwrapMcpResult } from "@toolshape/schema-ast/internal";

/** Media is in the older forms of a block, which the packages of all providers read. */
export function toContent({ text, media }: ModelAnswer): string | object[] {
  if (media.length === 0) return text;
  const blocks = media.map(({ data, mimeType }) =>
    mimeType.startsWith("image/")
      ? { type: "image_url", image_url: { url: `data:${mimeType};base64,${data}` } }
      : { type: mimeType.startsWith("audio/") ? "audio" : "file", source_type: "base64", mime_type: mimeType, data },
  );
  return [{ type: "text", text }, ...blocks];
}

/** What a script gets of the answer of a tool or of middleware. */
export function fromMessage(message: unknown, attach: ToolContext["attach"], hasFailed = false): unknown {
  if (!ToolMessage.isInstance(message)) {
    throw new ToolError("The answer was a Command, which a script cannot apply.", { effect: "unknown" });
  }
  const { content, status } = message;
  if (status === "error" || hasFailed) {
    throw new ToolError(typeof content === "string" ? content : stringifyJson(content));
  }
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : content.map(blockOf);
  // LangChain takes any list of records with a `type` for blocks.
  return blocks.length > 0 && blocks.every(Boolean) ? unwrapMcpResult({ content: blocks }, { attach }) : content;
}

function blockOf(block: unknown): ContentBlock | undefined {
  const { type, text, image_url, mime_type, mimeType = mime_type, data, ...rest } = Object(block);
  if (type === "text") return typeof text === "string" && Object.keys(rest).length === 0 ? { type, text } : undefined;
  if (type === "image_url") return toBlock({ type: "image", data: image_url?.url ?? image_url });
  const isMedia = ["image", "audio", "video", "file"].includes(type) && data && mimeType;
  return isMedia ? toBlock({ type, mediaType: mimeType, data }) : undefined;
}
