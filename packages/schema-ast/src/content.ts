import { isObject } from "./json.ts";

/** One of MCP's content blocks. Media travels between tools, scripts and servers as an array of them. */
export type ContentBlock =
  | { type: "text"; text: string }
  | { type: "image" | "audio"; data: string; mimeType: string }
  | { type: "resource"; resource: { uri: string; mimeType?: string } & ({ text: string } | { blob: string }) }
  | { type: "resource_link"; uri: string; name: string; mimeType?: string };

const COMMON_FIELDS = ["type", "annotations", "_meta"];
const LINK_FIELDS = ["uri", "name", "title", "description", "mimeType", "size", "icons"];

/**
 * Whether a result is a non-empty array of content blocks, which a server sends as content and not as JSON.
 * A field that MCP does not know makes it plain data, since sending it as content would lose that field.
 */
export function isContentBlocks(value: unknown): value is ContentBlock[] {
  return Array.isArray(value) && value.length > 0 && value.every(isContentBlock);
}

function isContentBlock(block: unknown): boolean {
  if (!isObject(block)) return false;
  const hasOnly = (fields: string[]): boolean =>
    Object.keys(block).every((key) => fields.includes(key) || COMMON_FIELDS.includes(key));
  switch (block.type) {
    case "text":
      return typeof block.text === "string" && hasOnly(["text"]);
    case "image":
    case "audio":
      return typeof block.data === "string" && typeof block.mimeType === "string" && hasOnly(["data", "mimeType"]);
    case "resource":
      return isResourceContents(block.resource) && hasOnly(["resource"]);
    case "resource_link":
      return typeof block.uri === "string" && typeof block.name === "string" && hasOnly(LINK_FIELDS);
    default:
      return false;
  }
}

function isResourceContents(value: unknown): boolean {
  return isObject(value) && typeof value.uri === "string" && typeof (value.text ?? value.blob) === "string";
}
