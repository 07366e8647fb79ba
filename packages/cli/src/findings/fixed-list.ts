import { stringifyJson } from "@toolshape/schema-ast";
import { count } from "@toolshape/schema-ast/internal";
import type { Target } from "@toolshape/validator";
import { fixToolsList } from "@toolshape/validator/internal";
import { assertPrintable } from "../source/growth.ts";
import type { Source, ToolGroup } from "../source/source.ts";
import { withSchemas } from "../source/tool-file.ts";
import { mergedDefinitions } from "../source/tool-groups.ts";
import { printNote } from "../terminal/messages.ts";
import { printJson } from "../terminal/output.ts";
import { countingStep } from "../terminal/progress.ts";

/** Inlining multiplies interlinked definitions. A fixed list may reach this size, or this many times its own. */
const FREE_MEGABYTES = 2;
const MAX_GROWTH = 4;

/** Writes the fixed list to stdout, in the shape that it came in, and gives it back to be checked. */
export function printFixed({ groups, file }: Source, targets: Target[]): ToolGroup[] {
  assertPrintable(groups.flatMap(({ definitions }) => definitions));
  const watchGrowth = growthWatcher(groups);
  const fixed = groups.map(({ server, definitions }) => {
    const notes: string[] = [];
    const fixing = countingStep("Fixing", definitions.length);
    const tools = definitions.flatMap((definition, index) => {
      fixing(index);
      const { tools, changes } = fixToolsList({ tools: [definition] }, { targets });
      watchGrowth(tools);
      for (const { tool, place, message } of changes) notes.push(`fixed ${tool}, ${place}: ${message}`);
      return tools;
    });
    for (const note of notes) printNote(note);
    printNote(`${count(notes.length, "change")}${groups.length > 1 ? ` in ${server}` : ""}.\n`);
    return { server, definitions: tools };
  });
  const tools = mergedDefinitions(fixed);
  printJson(file ? withSchemas(file, tools) : { tools });
  return fixed;
}

/** Adds up the fixed tools as they come, and throws as soon as they are too large. */
function growthWatcher(groups: ToolGroup[]): (fixed: unknown) => void {
  let room = Math.max(FREE_MEGABYTES * 1e6, MAX_GROWTH * stringifyJson(groups).length);
  return (fixed) => {
    room -= stringifyJson(fixed).length;
    if (room >= 0) return;
    throw new Error(
      `With its references written in place, the list would be over ${FREE_MEGABYTES} MB and over ${MAX_GROWTH} times ` +
        "its size. Fix fewer tools at a time, or give them fewer interlinked definitions.",
    );
  };
}
