import { type Reads, readsIn } from "@toolshape/policy";
import { type History, historyIn, type RunEntry, type RunRecord, type RunStatus } from "@toolshape/sandbox/history";
import { qualifiedName } from "@toolshape/schema-ast/internal";
import type { Store } from "@toolshape/store";
import { decidableBy, mayList, mayRead, owns, partFor, signatureOf, type Viewer } from "./viewer.ts";

export type RunRef = Pick<RunEntry, "caller" | "id">;

export interface ShownRun extends RunRecord {
  /** The waiting calls that this viewer can still answer. */
  open: string[];
  mayCancel: boolean;
  mayDownload: boolean;
  /** The viewer is only an approver, and is not shown what the run got or gave. */
  isPartial: boolean;
  /** The tools that its caller has read, as rules with `after` count them. Only for whoever may clear that. */
  reads: string[];
}

export interface Filter {
  /** `troubled`: a call failed, or its effect is unknown. */
  status?: RunStatus | "troubled";
  /** Part of a tool's name. */
  tool?: string;
  /** Part of a user's name, or the start of a caller's. */
  caller?: string;
  /** In ISO 8601. */
  before?: string;
  limit?: number;
}

export interface Answer {
  /** The pause that the viewer was shown. */
  pausedId: string;
  calls: string[];
  approved: boolean;
  /** Why not, for the model. */
  reason?: string;
  /** The approval also covers the run's later calls of these tools. */
  forRun?: boolean;
}

/** The runs in a store, as far as one viewer may see and steer them. To them, any other run does not exist. */
export class Desk {
  private readonly history: History;
  private readonly reads: Reads;
  private readonly viewer: Viewer;

  constructor(store: Store, viewer: Viewer) {
    this.history = historyIn(store);
    this.reads = readsIn(store);
    this.viewer = viewer;
  }

  /** Their own paused runs, and those that wait for them. Oldest first, so that a new one moves no other. */
  async waiting(): Promise<ShownRun[]> {
    const entries = await this.history.list({ status: "paused", limit: Infinity });
    const runs = await Promise.all(entries.reverse().map((entry) => this.get(entry)));
    return runs.filter(
      (run): run is ShownRun => run?.paused !== undefined && (run.open.length > 0 || owns(this.viewer, run)),
    );
  }

  /** Newest first. */
  list({ status, tool = "", caller = "", before, limit }: Filter): Promise<RunEntry[]> {
    const has = (text: string, part: string): boolean => text.toLowerCase().includes(part.toLowerCase());
    const where = (run: RunEntry): boolean =>
      mayList(this.viewer, run) &&
      (status !== "troubled" || run.failedCalls + run.unknownCalls > 0) &&
      (tool === "" || Object.keys(run.tools).some((spelling) => has(spelling, tool))) &&
      (run.user === undefined ? run.caller.startsWith(caller) : has(`${run.user} ${run.userName ?? ""}`, caller));
    return this.history.list({ status: status === "troubled" ? undefined : status, before, limit, where });
  }

  async get({ caller, id }: RunRef): Promise<ShownRun | undefined> {
    const run = await this.history.get(caller, id);
    if (!run || !mayRead(this.viewer, run)) return undefined;
    const open = decidableBy(this.viewer, run).filter((callId) => !run.decisions?.[callId]);
    const isOwn = owns(this.viewer, run);
    const mayCancel = isOwn && (run.status === "running" || run.status === "paused");
    const reads = isOwn ? (await this.reads.list(caller)).map(qualifiedName) : [];
    const isPartial = !mayList(this.viewer, run);
    const seen = isPartial ? partFor(this.viewer, run) : run;
    const decisions = Object.entries(seen.decisions ?? {}).map(([callId, { claims, ...rest }]) => [callId, rest]);
    return { ...seen, decisions: Object.fromEntries(decisions), open, mayCancel, mayDownload: isOwn, isPartial, reads };
  }

  async file(ref: RunRef, fileId: string): Promise<Uint8Array | undefined> {
    const run = await this.get(ref);
    if (!run?.mayDownload || !run.attachments?.some(({ id }) => id === fileId)) return undefined;
    return (await this.history.archive.getFile(run.caller, fileId))?.data;
  }

  /** Gives the number of calls that this decided. On any other, an earlier answer stands. */
  async answer(ref: RunRef, { pausedId, calls, approved, reason, forRun }: Answer): Promise<number> {
    const run = await this.get(ref);
    if (run?.paused?.id !== pausedId) return 0;
    const decision = {
      approved,
      approver: signatureOf(this.viewer),
      claims: this.viewer.claims,
      ...(approved && forRun && { forRun }),
      ...(!approved && reason?.trim() && { reason: `approval was denied: ${reason.trim()}` }),
    };
    const chosen = new Set(calls);
    const deciding = run.open.filter((id) => chosen.has(id));
    const wasFirst = await Promise.all(deciding.map((id) => this.history.decide(run.caller, pausedId, id, decision)));
    return wasFirst.filter(Boolean).length;
  }

  /** Clears what the run's caller has read. */
  async forget(ref: RunRef): Promise<ShownRun | undefined> {
    if ((await this.get(ref))?.reads.length) await this.reads.clear(ref.caller);
    return this.get(ref);
  }

  async cancel(ref: RunRef): Promise<ShownRun | undefined> {
    if ((await this.get(ref))?.mayCancel) await this.history.cancel(ref.caller, ref.id);
    return this.get(ref);
  }
}
