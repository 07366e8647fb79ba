// Between the SDK's forms of a tool's output and ours.
import { type ModelAnswer, toBlock } from "@toolshape/sandbox/internal";
import { type ContentBlock, stringifyJson, type ToolContext } from "@toolshape/schema-ast";
import { isContentBlocks, unwrapMcpResult } from "@toolshape/schema-ast/internal";

export function toOutput({ text, media }: ModelAnswer): unknown {
  if (media.length === 0) return text;
  const parts = media.map(({ data, mimeType: mediaType }, index) =>
    mediaType.startsWith("image/")
      ? { type: "image", image: { data, mediaType } }
      : { type: "file", file: { data, mediaType, filename: `${index + 1}.${mediaType.split("/")[1]}` } },
  );
  return [{ type: "text", text }, ...parts];
}

/** What a script gets: JSON text is parsed, the SDK's parts become blocks, and any other value stays as it is. */
export function fromOutput(output: unknown, attach: ToolContext["attach"]): unknown {
  const content = typeof output === "string" ? [{ type: "text", text: output }] : [output].flat().map(blockOf);
  return content.length > 0 && content.every(Boolean) ? unwrapMcpResult({ content }, { attach }) : output;
}

/** The words of a failure. An MCP tool's are blocks. */
export function textOf(output: unknown): string {
  const parts = [output].flat().map((part) => (Object(part).type === "text" ? Object(part).text : part));
  return parts.map((part) => (typeof part === "string" ? part : stringifyJson(part))).join("\n");
}

/** A record that merely has such a `type` is data. */
function blockOf(part: unknown): ContentBlock | undefined {
  const { type, image, file, mediaType } = Object(part);
  const source = type === "image" ? image : type === "file" && file;
  if (typeof source === "string" && /^(data|https?):/.test(source)) return toBlock({ url: source });
  if (source?.data || source?.url) return toBlock({ mediaType, ...source });
  const blocks = [part];
  return isContentBlocks(blocks) ? blocks[0] : undefined;
}
