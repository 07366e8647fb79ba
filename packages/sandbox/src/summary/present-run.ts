import type { ContentBlock, ToolAuth } from "@toolshape/schema-ast";
import { assertKnownOptions } from "@toolshape/schema-ast/internal";
import type { RunResult, Sandbox } from "../types.ts";
import { withBigInts } from "./big-ints.ts";
import { MediaCollector } from "./media.ts";
import { type RunSummary, type SummaryOptions, summarize } from "./summarize-run.ts";

interface PresentationOptions extends SummaryOptions {
  auth?: ToolAuth;
  /** The reader is an MCP client, so the output's resources and links go to `media` too. */
  passesResources?: boolean;
}

interface Presentation {
  summary: RunSummary;
  /** The images, sounds and PDFs that the summary refers to by number. */
  media: ContentBlock[];
}

/** A run as a model is shown it. What has to be cut is kept for the caller, and the summary says how to recall it. */
export async function presentRun(
  sandbox: Pick<Sandbox, "keep">,
  given: RunResult,
  options: PresentationOptions = {},
): Promise<Presentation> {
  assertKnownOptions("presentRun", options, { maxCharacters: true, auth: true, passesResources: true });
  const result = withBigInts(given);
  const media = new MediaCollector(options.passesResources);
  const output = media.takeFrom(result.output);
  const notes = result.notes?.map((note) => {
    const text = media.take(note.block);
    return text ? { ...note, block: { type: "text" as const, text } } : note;
  });
  const shown = { ...result, output, notes };

  const keep = (value: unknown, what: string): Promise<string> =>
    sandbox.keep(value, { auth: options.auth, isExpendable: true }).then(
      (handle) => `For the ${what}, to filter in another script: await recallValue("${handle}")`,
      () => `The ${what} could not be kept.`,
    );
  const handles = new Map<"output" | "logs" | "media", string>();
  if (media.leftOut.length > 0) handles.set("media", await keep(media.leftOut, "media that did not fit"));
  // A note takes room, so one that tells of the logs may be why the output is cut, and the other way round.
  for (;;) {
    const { summary, cut } = summarize(shown, options, [...handles.values()]);
    const part = cut.find((part) => !handles.has(part));
    if (!part) return { summary, media: media.blocks };
    handles.set(part, await keep(result[part], `whole ${part}`));
  }
}
