import { type ContentBlock, stringifyJson } from "@toolshape/schema-ast";
import { isContentBlocks, isObject } from "@toolshape/schema-ast/internal";

/** Deeper than this, a block stays where it is and counts as text. */
const MAX_DEPTH = 32;
/** Providers refuse a request with many more. */
const MAX_ATTACHED = 20;
/** In base64. MCP clients end a connection at a message of 10 MiB, and the summary needs room too. */
const MAX_CHARACTERS = 9 * 2 ** 20;
/** Providers refuse a whole request for one image of another type, such as SVG. */
const VIEWABLE = /^(image\/(png|jpeg|gif|webp)$|audio\/|application\/pdf$)/;
/** How each kind of image begins, in base64. Tools often state another type, or one such as `image/jpg` or `image/*`. */
const IMAGE_STARTS = { "image/png": "iVBORw0KGg", "image/jpeg": "/9j/", "image/gif": "R0lGOD", "image/webp": "UklGR" };

export type Media = { data: string; mimeType: string };

/** The bytes of an image, a sound or a PDF, in base64. */
export function mediaOf(block: ContentBlock): Media | undefined {
  if (block.type === "image" || block.type === "audio") return ifViewable(block.data, block.mimeType);
  if (block.type !== "resource" || !("blob" in block.resource)) return undefined;
  return ifViewable(block.resource.blob, block.resource.mimeType);
}

function ifViewable(data: string, statedType = ""): Media | undefined {
  const starts = /^image/i.test(statedType) ? Object.entries(IMAGE_STARTS) : [];
  const mimeType = starts.find(([, start]) => data.startsWith(start))?.[0] ?? statedType;
  return VIEWABLE.test(mimeType) ? { data, mimeType } : undefined;
}

/** A client refuses the whole answer for one block without, as where a run's record has cut it. */
function hasWholeData(block: ContentBlock): boolean {
  try {
    if ("data" in block) atob(block.data);
    else if ("resource" in block && "blob" in block.resource) atob(block.resource.blob);
    return true;
  } catch {
    return false;
  }
}

/** Gathers what a model must be sent as media, since it cannot read base64. */
export class MediaCollector {
  readonly blocks: ContentBlock[] = [];
  /** Those that there was no room for. */
  readonly leftOut: ContentBlock[] = [];
  private readonly passesResources: boolean;
  private room = MAX_CHARACTERS;

  /** @param passesResources has `takeFrom` attach any resource or link too. */
  constructor(passesResources = false) {
    this.passesResources = passesResources;
  }

  /** The value with a reference in place of each block of media, wherever it stands. */
  takeFrom(value: unknown, depth = 0): unknown {
    if (depth > MAX_DEPTH || typeof value !== "object" || value === null) return value;
    const reference = isObject(value) ? this.take(value, this.passesResources) : undefined;
    if (reference) return reference;
    // Most outputs have no media, and are not copied.
    let copy: object | undefined;
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      const member: unknown = Reflect.get(value, key);
      const rest = this.takeFrom(member, depth + 1);
      if (Object.is(rest, member)) continue;
      copy ??= Array.isArray(value) ? [...value] : { ...value };
      Reflect.set(copy, key, rest);
    }
    return copy ?? value;
  }

  /** Attaches a block if it is media, and gives the words that refer to it. */
  take(candidate: Record<string, unknown>, takesResources = false): string | undefined {
    const blocks: unknown = typeof candidate.type === "string" && [candidate];
    const [block] = isContentBlocks(blocks) ? blocks : [];
    if (block && !hasWholeData(block)) return `[${block.type} left out: its data is cut, or is not base64]`;
    const media = block && mediaOf(block);
    if (!media) return block && takesResources ? this.takeResource(block) : undefined;
    const name = block.type === "resource" ? `${block.resource.uri} as file` : block.type;
    const earlier = this.blocks.findIndex((other) => mediaOf(other)?.data === media.data);
    if (earlier !== -1) return `[${name} ${earlier + 1}, attached]`;
    const { mimeType } = media;
    const typed =
      block.type === "resource" ? { ...block, resource: { ...block.resource, mimeType } } : { ...block, mimeType };
    return this.attach(typed, name, media.data.length);
  }

  private takeResource(block: ContentBlock): string | undefined {
    if (block.type !== "resource" && block.type !== "resource_link") return undefined;
    const name = block.type === "resource" ? `${block.resource.uri} as file` : `${block.uri} as link`;
    return this.attach(block, name, Buffer.byteLength(stringifyJson(block)));
  }

  private attach(block: ContentBlock, name: string, length: number): string {
    if (this.blocks.length === MAX_ATTACHED || length > this.room) {
      return `[${name} left out: number ${this.leftOut.push(block)} of those that did not fit]`;
    }
    this.room -= length;
    return `[${name} ${this.blocks.push(block)}, attached]`;
  }
}
