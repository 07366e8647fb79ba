import { ParserError, parseSchema } from "@toolshape/schema-ast";
import { canonicalJson, groupBy } from "@toolshape/schema-ast/internal";
import { lower } from "../arguments/lower.ts";
import type { Schema } from "../arguments/schema.ts";
import type { Field } from "../schema-document.ts";
import type { Difference } from "./difference.ts";
import type { Gap } from "./gap.ts";
import { Inclusion } from "./inclusion.ts";
import { removedArguments } from "./removed-arguments.ts";
import { wordingDifferences } from "./wording.ts";

/** How to report the values that only one of the two schemas allows. */
interface Direction {
  code: string;
  breaking: boolean;
  certain: string;
  doubtful: string;
}

const LOST: Record<Field, Direction> = {
  inputSchema: {
    code: "arguments_narrowed",
    breaking: true,
    certain: "No longer takes",
    doubtful: "Cannot tell whether it still takes",
  },
  outputSchema: {
    code: "result_narrowed",
    breaking: false,
    certain: "No longer gives",
    doubtful: "Perhaps no longer gives",
  },
};
const GAINED: Record<Field, Direction> = {
  inputSchema: { code: "arguments_widened", breaking: false, certain: "Now takes", doubtful: "Perhaps now takes" },
  outputSchema: {
    code: "result_widened",
    breaking: true,
    certain: "May now give",
    doubtful: "Cannot tell whether it may now give",
  },
};

const ARGUMENT_REMOVED = {
  code: "argument_removed",
  breaking: true,
  message: "The argument is gone. A call that sends it is not refused, but it may be ignored.",
};

/** Arguments are an object, whatever their schema allows. */
const ALWAYS: Record<Field, Schema[]> = { inputSchema: [{ types: ["object"] }], outputSchema: [] };

export function diffSchemas(field: Field, before: unknown, after: unknown): Difference[] {
  try {
    const differences = canonicalJson(before) === canonicalJson(after) ? [] : compare(field, before, after);
    return differences.map((difference) => ({ ...difference, place: field + difference.place }));
  } catch (error) {
    if (!(error instanceof ParserError || error instanceof RangeError)) throw error;
    const reason = error instanceof ParserError ? error.message : "The schemas are too complex to compare.";
    return [{ place: field, code: "undecided", breaking: true, message: `Cannot tell what changed. ${reason}` }];
  }
}

function compare(field: Field, before: unknown, after: unknown): Difference[] {
  const [oldRoot, newRoot] = [parseSchema(before), parseSchema(after)];
  const [old, now] = [lower(oldRoot), lower(newRoot)];
  const inclusion = new Inclusion();
  const lost = describeGaps(inclusion.gaps([old, ...ALWAYS[field]], now), LOST[field]);
  const gained = describeGaps(inclusion.gaps([now, ...ALWAYS[field]], old), GAINED[field]);
  const removed = field === "inputSchema" ? removedArguments(old, now, inclusion.cases) : new Set<string>();
  for (const { place } of lost) removed.delete(place);
  const ofValues = [
    ...lost,
    ...Array.from(removed, (place) => ({ place, ...ARGUMENT_REMOVED })),
    ...gained.filter(({ place }) => !removed.has(place)),
  ];
  const explained = new Set(ofValues.map(({ place }) => place));
  const ofWording = wordingDifferences(oldRoot, newRoot).filter(
    ({ code, place }) => !(code.startsWith("property_") && explained.has(place)),
  );
  return [...ofValues, ...ofWording];
}

function describeGaps(gaps: Gap[], { code, breaking, certain, doubtful }: Direction): Difference[] {
  return Array.from(groupBy(gaps, ({ place, isCertain }) => `${isCertain}${place}`).values(), (alike) => {
    const { place, isCertain } = alike[0] as Gap;
    const message = `${isCertain ? certain : doubtful} ${alike.map(({ values }) => values).join(", or ")}.`;
    return { place, code: breaking && !isCertain ? "undecided" : code, breaking, message };
  });
}
