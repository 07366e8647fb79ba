import type { ContentBlock } from "../content.ts";
import type { Attachment, Tool } from "../tool.ts";
import { blocksBeside } from "./blocks-beside.ts";
import { parseJson, tryParseJson, tryStringifyJson } from "./exact-json.ts";

const faithful = new WeakSet<Tool["execute"]>();

/**
 * Marks an `execute` that gives the very result which it attaches, so that the two need not be compared. A wrapper that
 * only passes on the result of `inner` is marked if that is.
 */
export function givesWhatItAttaches(execute: Tool["execute"], inner?: Tool["execute"]): Tool["execute"] {
  if (!inner || faithful.has(inner)) faithful.add(execute);
  return execute;
}

/** What one call's tool has attached. */
export class Attachments {
  private readonly parts: { extra: Attachment; resultJson: string | undefined }[] = [];
  private readonly mayChange: boolean;

  constructor({ execute }: Tool) {
    this.mayChange = !faithful.has(execute);
  }

  add({ result, ...extra }: Attachment): void {
    if (extra.content) extra.content = asBlocks(extra.content);
    // `text` is for a result's JSON. Any other text is a remark, and becomes a block.
    if (result === undefined && extra.text !== undefined && tryParseJson(extra.text) === undefined) {
      extra.content = [...(extra.content ?? []), ...asBlocks(extra.text)];
      delete extra.text;
    }
    // Serialized at once, since the result may yet be changed in place.
    this.parts.push({ extra, resultJson: this.mayChange ? tryStringifyJson(result) : undefined });
  }

  /**
   * All parts as one. A tool may wrap another in order to hide a field of its result. What only repeats the inner result
   * would give that field away, so it is left out once the result has changed.
   */
  mergeFor(result: unknown): Attachment {
    const finalJson = this.parts.some((part) => part.resultJson !== undefined) ? tryStringifyJson(result) : undefined;
    const parts = this.parts.map(({ extra, resultJson }): Attachment => {
      if (resultJson === undefined || resultJson === finalJson) return extra;
      const { text: _text, mcpResult: _mcpResult, ...rest } = extra;
      return { ...rest, content: blocksBeside(parseJson(resultJson), extra) };
    });
    const contents = parts.flatMap(({ content }) => (content ? [content] : []));
    return Object.assign({}, ...parts, contents.length > 1 && { content: contents.flat() });
  }
}

/** Also takes a lone block or a bare text. To throw would report a tool that has run as failed. */
function asBlocks(content: unknown): ContentBlock[] {
  // The very same list, since it may also be the result.
  if (Array.isArray(content) && !content.some((block) => typeof block === "string")) return content;
  return [content].flat().map((block) => (typeof block === "string" ? { type: "text", text: block } : block)) as never;
}
