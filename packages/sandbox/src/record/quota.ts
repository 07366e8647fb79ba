import { callerOf, type Records, type RecordsOptions, records, type Store, StoreError } from "@toolshape/store";
import { LRUCache } from "lru-cache";

/** Of one kind of record, for one caller, in characters. */
const QUOTA = 128 * 2 ** 20;
/** A record counts as at least this long, which bounds the number of records too. */
export const LEAST_LENGTH = 8192;
const RECOUNT_MS = 10_000;
const MAX_CALLERS = 10_000;

export type LimitedRecords<Value> = Pick<Records<Value>, "get" | "delete"> & {
  /** For a new id. @throws StoreError if the caller's quota is full. */
  set(caller: string, id: string, value: Value): Promise<void>;
};

/**
 * Records of which no signed-in caller can store enough to fill the disk or Redis for the others. Past the quota their
 * oldest go if these are expendable, and a write is refused if not. Each process counts what it has written.
 */
export function limitedRecords<Value>(
  store: Store,
  options: RecordsOptions & { ttlMs: number },
): LimitedRecords<Value> {
  const all = records<Value>(store, options);
  const accounts = new LRUCache<string, Account>({ max: MAX_CALLERS });

  async function makeRoom(caller: string, account: Account, length: number): Promise<void> {
    account.dropExpired();
    if (account.length + length <= QUOTA) return;
    if (!options.isExpendable && Date.now() - account.recountedAt < RECOUNT_MS) return;
    account.recountedAt = Date.now();
    for (const id of account.ids) {
      if (options.isExpendable) await all.delete(caller, id);
      // Another process may have deleted it.
      else if ((await all.get(caller, id)) !== undefined) continue;
      account.drop(id);
      if (options.isExpendable && account.length + length <= QUOTA) return;
    }
  }

  return {
    get: all.get,
    async set(caller, id, value) {
      // Without sign-in there is nobody else.
      if (caller === callerOf()) return all.set(caller, id, value);
      const account = accounts.get(caller) ?? new Account();
      accounts.set(caller, account);
      const length = Math.max(JSON.stringify(value).length, LEAST_LENGTH);
      await makeRoom(caller, account, length);
      if (account.length + length > QUOTA) {
        throw new StoreError(
          "full",
          `One caller may store ${QUOTA} characters as ${options.kind}, and yours are used up.`,
        );
      }
      account.add(id, length, Date.now() + options.ttlMs);
      await all.set(caller, id, value).catch((error) => {
        account.drop(id);
        throw error;
      });
    },
    async delete(caller, id) {
      await all.delete(caller, id);
      accounts.get(caller)?.drop(id);
    },
  };
}

/** One caller's records, oldest first. */
class Account {
  length = 0;
  recountedAt = 0;
  private readonly entries = new Map<string, { length: number; expiresAt: number }>();

  get ids(): string[] {
    return [...this.entries.keys()];
  }

  add(id: string, length: number, expiresAt: number): void {
    this.entries.set(id, { length, expiresAt });
    this.length += length;
  }

  drop(id: string): void {
    this.length -= this.entries.get(id)?.length ?? 0;
    this.entries.delete(id);
  }

  dropExpired(): void {
    for (const [id, { expiresAt }] of this.entries) {
      if (expiresAt > Date.now()) return;
      this.drop(id);
    }
  }
}
