// Between what `toModelOutput` gives, in the AI SDK and in Mastra, and our results.
import { type ContentBlock, stringifyJson, type ToolContext, ToolError } from "@toolshape/schema-ast";
import { parseJson, toJsonValue, unwrapMcpResult } from "@toolshape/schema-ast/internal";
import type { Media } from "../summary/media.ts";
import type { RunSummary } from "../summary/summarize-run.ts";
import type { ModelAnswer } from "./code-runner.ts";

// biome-ignore lint/suspicious/noExplicitAny: it must fit the types of each framework and version, without importing them
export type ModelOutput = any;

/** The code tool's output, as a chat saves it: the summary, and the media that it refers to. */
export type SavedOutput = RunSummary & {
  media?: object[];
  /** What the model reads, if the output has BigInts. Saved messages are plain JSON, so in `output` they are strings. */
  text?: string;
};

export function toSavedOutput({ text, media, hasBigInts }: ModelAnswer, toPart: (media: Media) => object): SavedOutput {
  const summary = hasBigInts ? { ...(toJsonValue(parseJson(text)) as object), text } : JSON.parse(text);
  return media.length === 0 ? summary : { ...summary, media: media.map(toPart) };
}

export function toModelOutput({ media = [], text, ...summary }: SavedOutput): ModelOutput {
  if (media.length === 0 && !text) return { type: "json", value: summary };
  return { type: "content", value: [{ type: "text", text: text ?? JSON.stringify(summary) }, ...media] };
}

/** What a script gets of a tool that chooses what a model sees. */
export function fromModelOutput({ type, value, reason }: ModelOutput, attach: ToolContext["attach"]): unknown {
  if (type === "json") return value;
  if (type === "text") return unwrapMcpResult({ content: [{ type, text: value }] }, { attach });
  if (type === "content") return unwrapMcpResult({ content: value.map(toBlock) }, { attach });
  throw errorOf(value ?? reason ?? "The tool refused.");
}

export function errorOf(shown: unknown): ToolError {
  return typeof shown === "string" ? new ToolError(shown) : new ToolError(stringifyJson(shown), { data: shown });
}

/** A part is text, or has media as a URL, as bytes or in base64. */
export function toBlock(part: ModelOutput): ContentBlock {
  if (part.type === "text") return { type: "text", text: part.text };
  const source = part.url ?? part.data?.url ?? (part.data?.type === "data" ? part.data.data : part.data);
  const isBinary = source instanceof Uint8Array || source instanceof ArrayBuffer;
  if (!isBinary && typeof source !== "string" && !(source instanceof URL)) {
    return { type: "text", text: stringifyJson(part) };
  }
  const text = isBinary ? Buffer.from(new Uint8Array(source)).toString("base64") : String(source);
  const [dataUrlStart = "", statedType] = /^data:([^;,]*)[^,]*;base64,/.exec(text) ?? [];
  const mimeType: string = part.mediaType ?? statedType ?? "application/octet-stream";
  const name: string = part.filename ?? "file";
  const data = text.slice(dataUrlStart.length);
  // Base64 has no colon.
  if (data.includes(":")) return { type: "resource_link", uri: data, name, mimeType };
  const [type] = mimeType.split("/");
  if (type === "image" || type === "audio") return { type, data, mimeType };
  return { type: "resource", resource: { uri: name, mimeType, blob: data } };
}
