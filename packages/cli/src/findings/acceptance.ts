// `--ignore` and `--baseline`: the findings that a project has decided to live with.
import { type BaselineEntry, readBaseline, updateBaseline, withoutAccepted } from "./baseline.ts";
import type { CheckedTool } from "./checked-tool.ts";
import { assertKnownCodes, withoutIgnored } from "./ignore.ts";

export interface AcceptanceOptions {
  ignore?: string[];
  baseline?: string;
  updateBaseline?: boolean;
}

/** What a command has looked at. */
interface Coverage {
  targets: string[];
  /** The qualified names of the tools that it passed over. */
  skipped?: string[];
  isIncomplete?: boolean;
}

/** Gives the tools without the accepted findings, after it has written the baseline if that was asked for. */
type Accept = <Tool extends CheckedTool>(tools: Tool[], coverage: Coverage) => Tool[];

/** Reads the flags before any work is done, so that a mistake in them costs no time. */
export async function readAcceptance(options: AcceptanceOptions, codes: string[]): Promise<Accept> {
  const { ignore = [], baseline, updateBaseline: isUpdate = false } = options;
  await assertKnownCodes(ignore, codes);
  if (isUpdate && baseline === undefined) throw new Error("--update-baseline goes with --baseline FILE.");
  const earlier = baseline === undefined ? [] : await readBaseline(baseline, { isUpdate });

  return (tools, { targets, skipped, isIncomplete }) => {
    if (isUpdate && isIncomplete) throw new Error("A server was not checked, so the baseline stays as it is.");
    const heeded = withoutIgnored(tools, ignore);
    if (baseline === undefined) return heeded;
    const wasChecked = ({ target, tool }: BaselineEntry): boolean =>
      targets.includes(target) && !skipped?.includes(tool);
    return withoutAccepted(
      heeded,
      isUpdate ? updateBaseline(baseline, earlier, heeded, wasChecked) : earlier,
      wasChecked,
    );
  };
}
