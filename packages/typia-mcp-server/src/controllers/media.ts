// typia lets a method return an object only, so media is recognised by the declared type and not by the value.
import { type ASTNode, parseSchema } from "@toolshape/schema-ast";
import { isContentBlocks } from "@toolshape/schema-ast/internal";
import type { Keywords } from "../keywords.ts";
import { perSchema } from "../memoize.ts";

const MEDIA_KINDS = ["image", "audio", "resource", "resource_link"];

/** Whether a return type is a media block of MCP, or `{ content: Block[] }` with media among the blocks. */
export const declaresMedia: (output: object) => boolean = perSchema((output) => {
  const root = parseSchema(output);
  const content = root.properties?.size === 1 ? root.properties.get("content") : undefined;
  const block = content ? targetOf(content).items : root;
  const samples = block ? variantsOf(block).flatMap(samplesOf) : [];
  return isContentBlocks(samples) && samples.some(({ type }) => MEDIA_KINDS.includes(type));
});

export function toContentBlocks(media: object): unknown {
  return "content" in media ? media.content : [media];
}

function targetOf(node: ASTNode): ASTNode {
  return node.$ref?.target ?? node;
}

function variantsOf(node: ASTNode): ASTNode[] {
  return (targetOf(node).anyOf ?? [node]).map(targetOf);
}

/** A value for each `type` that the schema allows, with all of its fields. */
function samplesOf({ properties = new Map() }: ASTNode): unknown[] {
  const fields: Keywords = Object.fromEntries([...properties.keys()].map((key) => [key, ""]));
  if ("resource" in fields) fields.resource = { uri: "", text: "" };
  const kind = properties.get("type");
  return ((kind && targetOf(kind).enum) ?? [undefined]).map((type: unknown) => ({ ...fields, type }));
}
