import type { History, RunRecord } from "@toolshape/sandbox/history";
import { callerOf } from "@toolshape/store";

/** Any caller's run, by its id or how that begins. */
export async function findRun(history: History, id: string): Promise<RunRecord> {
  const own = await history.get(callerOf(), id);
  if (own) return own;
  const matches = (await history.list({ limit: Infinity })).filter((entry) => entry.id.startsWith(id));
  if (matches.length > 1) throw new Error(`${matches.length} runs have an id that begins with ${id}.`);
  const record = matches[0] && (await history.get(matches[0].caller, matches[0].id));
  if (!record) throw new Error(`There is no run ${id}. It may have expired, or be in another --store.`);
  return record;
}
