import type { JSONSchema } from "@toolshape/schema-ast";
import { convert } from "@toolshape/ts-emitter";
import { shortenText } from "../summary/shorten.ts";
import type { RunResult } from "../types.ts";
import type { RunPlan } from "./plan.ts";

const MAX_TYPE_LENGTH = 600;

/**
 * What the untyped tools gave that the caller has used for the first time. Its script had to guess that, and a wrong
 * guess need not throw. A result that the output shows anyway is left out.
 */
export function firstResults(
  { toolbox, log, learner }: RunPlan,
  output: unknown,
): Required<RunResult>["untypedResults"] {
  const firsts = log.untypedResults.filter(({ spelling }) => log.firstUses.has(spelling));
  if (firsts.length === 0) return [];
  const { catalog } = toolbox;
  const shown = JSON.stringify(output) ?? "";
  return firsts.flatMap(({ spelling, start }) => {
    if (shown.includes(start)) return [];
    // The tool may have gone during a pause.
    const place = catalog.spellings.indexOf(spelling);
    const schema = place >= 0 && /^\s*[[{]/.test(start) && learner?.schemaOf(catalog.toolAt(place));
    return { spelling, start, ...(schema && { type: inOneLine(schema) }) };
  });
}

function inOneLine(schema: JSONSchema): string {
  const type = convert({ ...Object(schema), description: undefined });
  return shortenText(type.replace(/\s+/g, " "), MAX_TYPE_LENGTH);
}
