import type { ContentBlock } from "@toolshape/schema-ast";
import type { RunNote, RunResult } from "../types.ts";

/** What a model should know of a run beyond its output, the most useful first. */
export function describeNotes(result: RunResult): string[] {
  const { isRepeat, cut, writesHandle, partialResults = [], untypedResults = [], notes = [] } = result;
  const writes = `Do not repeat a completed call that writes. For the calls' { tool, args, result }[]: await recallValue("${writesHandle}")`;
  const said = notes.map((note) => `${note.spelling}: ${describeBlock(note)}`);
  const shapes = untypedResults.map(
    ({ spelling, start, type }) => `${spelling} returned ${kindOfJson(start)}: ${type ?? start}`,
  );
  return [
    ...(isRepeat ? ["This had been sent before. Nothing was repeated: this is the report of that run."] : []),
    ...partialResults.map(
      ({ spelling, sign }) =>
        `The output may be incomplete: ${spelling} said that there is more (${sign}), and the script did not read that or get the rest.`,
    ),
    ...(cut ? [`Work that the script did not await was cut: ${cut.join(", ")}. Await what must be done.`] : []),
    ...(writesHandle ? [writes] : []),
    ...(result.success ? [...said, ...shapes] : [...shapes, ...said]),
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
