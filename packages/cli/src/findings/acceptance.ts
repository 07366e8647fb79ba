// `--ignore` and `--baseline`: the findings that a project has decided to live with.
import { readBaseline, updateBaseline, withoutAccepted } from "./baseline.ts";
import type { CheckedTool } from "./checked-tool.ts";
import { assertKnownCodes, withoutIgnored } from "./ignore.ts";

export interface AcceptanceOptions {
  ignore?: string[];
  baseline?: string;
  updateBaseline?: boolean;
}

/** Gives the tools without the accepted findings, after it has written the baseline if that was asked for. */
type Accept = <Tool extends CheckedTool>(tools: Tool[], targets: string[], isIncomplete?: boolean) => Promise<Tool[]>;

/** Reads the flags before any work is done, so that a mistake in them costs no time. */
export async function readAcceptance(options: AcceptanceOptions, codes: string[]): Promise<Accept> {
  const { ignore = [], baseline, updateBaseline: isUpdate = false } = options;
  await assertKnownCodes(ignore, codes);
  if (isUpdate && baseline === undefined) throw new Error("--update-baseline goes with --baseline FILE.");
  const earlier = baseline === undefined ? [] : await readBaseline(baseline, { isUpdate });

  return async (tools, targets, isIncomplete) => {
    if (isUpdate && isIncomplete) throw new Error("A server was not checked, so the baseline stays as it is.");
    const heeded = withoutIgnored(tools, ignore);
    if (baseline === undefined) return heeded;
    return withoutAccepted(
      heeded,
      isUpdate ? await updateBaseline(baseline, earlier, heeded, targets) : earlier,
      targets,
    );
  };
}
