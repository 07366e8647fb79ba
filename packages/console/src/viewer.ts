// Who looks at the page, and all that follows from it.
import { mayDecide } from "@toolshape/policy";
import type { RunEntry, RunRecord } from "@toolshape/sandbox/history";

export interface Viewer {
  /** The subject of their tokens. The runs of this user are their own. */
  user?: string;
  /** What people call them, such as their email address. */
  name?: string;
  /** Their verified claims, which a rule's `approvers` is matched against. */
  claims?: Record<string, unknown>;
  /** They may read everyone's runs. */
  seesAll?: boolean;
  /** Every run counts as their own. */
  ownsAll?: boolean;
}

/** How the history names them as an approver. */
export function signatureOf({ user, name }: Viewer): string | undefined {
  return user && name && user !== name ? `${name} (${user})` : (user ?? name);
}

export function owns(viewer: Viewer, { user }: RunEntry): boolean {
  return viewer.ownsAll === true || (user !== undefined && user === viewer.user);
}

export function mayList(viewer: Viewer, run: RunEntry): boolean {
  return viewer.seesAll === true || owns(viewer, run);
}

/** The ids of the waiting calls that are theirs to decide, whether or not they have an answer yet. */
export function decidableBy(viewer: Viewer, run: RunRecord): string[] {
  return (run.paused?.calls ?? [])
    .filter(({ why }) => (why?.approvers ? mayDecide(why.approvers, viewer.claims, run.user) : owns(viewer, run)))
    .map(({ id }) => id);
}

/** An approver may read the run that they are asked about, also afterwards. */
export function mayRead(viewer: Viewer, run: RunRecord): boolean {
  const hasDecided =
    viewer.user !== undefined && run.toolCalls.some(({ approver }) => approver === signatureOf(viewer));
  return mayList(viewer, run) || hasDecided || decidableBy(viewer, run).length > 0;
}

/**
 * All that an approver sees of a run. The rest may come from the requester's own accounts, and so may the calls that
 * were made after the last one that they decided.
 */
export function partFor(viewer: Viewer, run: RunRecord): RunRecord {
  const { id, caller, user, userName, status, startedAt, endedAt, code, writes, failedCalls, unknownCalls } = run;
  const isAsked = decidableBy(viewer, run).length > 0;
  const lastDecided = run.toolCalls.findLastIndex(({ approver }) => approver === signatureOf(viewer));
  const calls = isAsked ? run.toolCalls : run.toolCalls.slice(0, lastDecided + 1);
  return {
    ...{ id, caller, user, userName, status, startedAt, endedAt, code, writes, failedCalls, unknownCalls },
    ...(isAsked && { paused: run.paused, decisions: run.decisions }),
    toolCalls: calls.map(({ result, error, ...call }) => call),
    error: run.error && { code: run.error.code, message: "The message is for the run's own user." },
    tools: {},
    logs: [],
    output: undefined,
  };
}
