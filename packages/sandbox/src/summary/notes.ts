import type { ContentBlock } from "@toolshape/schema-ast";
import type { RunNote, RunResult } from "../types.ts";

/** What a model should know of a run beyond its output, the most useful first. */
export function describeNotes({ isRepeat, cut, writesHandle, untypedResults = [], notes = [] }: RunResult): string[] {
  const writes = `Do not repeat a completed call that writes. For the calls' { tool, args, result }[]: await recallValue("${writesHandle}")`;
  return [
    ...(isRepeat ? ["This had been sent before. Nothing was repeated: this is the report of that run."] : []),
    ...(cut ? [`Work that the script did not await was cut: ${cut.join(", ")}. Await what must be done.`] : []),
    ...(writesHandle ? [writes] : []),
    ...untypedResults.map(({ spelling, start }) => `${spelling} returned ${kindOfJson(start)}: ${start}`),
    ...notes.map((note) => `${note.spelling}: ${describeBlock(note)}`),
  ];
}

/** A model that has taken a string for an object may overlook the quotes. */
function kindOfJson(json: string): string {
  const kinds: Record<string, string> = { '"': "a string", "[": "an array", "{": "an object" };
  return kinds[json.charAt(0)] ?? "this";
}

function describeBlock({ spelling, block }: RunNote): string {
  const unshown = (what: string, mimeType = "of unknown type"): string =>
    `${what} (${mimeType}) came with the result. ${spelling}.full(args) has it in \`content\`.`;
  switch (block.type) {
    case "text":
      return block.text;
    case "image":
    case "audio":
      return unshown(block.type === "image" ? "An image" : "A sound", block.mimeType);
    case "resource_link":
      return `Link to ${block.name}: ${block.uri}`;
    case "resource": {
      const { resource } = block;
      return "text" in resource ? `${resource.uri}: ${resource.text}` : unshown(resource.uri, resource.mimeType);
    }
    default:
      // A later version of MCP may have more kinds.
      return unshown("A block", (block as ContentBlock).type);
  }
}
