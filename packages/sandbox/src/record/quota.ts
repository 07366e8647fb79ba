import { callerOf, type Records, type RecordsOptions, records, type Store, StoreError } from "@toolshape/store";
import { Lists } from "@toolshape/store/internal";
import { LRUCache } from "lru-cache";

/** Of one kind of record, for one caller, in characters. */
const QUOTA = 128 * 2 ** 20;
/** A record counts as at least this long, which bounds the number of records too. */
export const LEAST_LENGTH = 8192;
const MAX_CALLERS = 10_000;

export type LimitedRecords<Value> = Pick<Records<Value>, "get" | "delete"> & {
  /** For a new id. @throws StoreError if the caller's quota is full. */
  set(caller: string, id: string, value: Value): Promise<void>;
};

/** A record was written, or deleted. This is a stored format. */
type Entry = [id: string, length: number, expiresAt: number] | [id: string];

/**
 * Records of which no signed-in caller can store enough to fill the disk or Redis for the others. Past the quota their
 * oldest go if these are expendable, and a write is refused if not. All processes note their writes in one ledger.
 */
export function limitedRecords<Value>(
  store: Store,
  ledgerKind: string,
  options: RecordsOptions & { ttlMs: number },
): LimitedRecords<Value> {
  const all = records<Value>(store, options);
  const ledger = new Lists<Entry>(store, ledgerKind);
  const accounts = new LRUCache<string, Account>({ max: MAX_CALLERS, memoMethod: () => new Account() });
  // Without sign-in there is nobody else.
  const isLimited = (caller: string): boolean => caller !== callerOf();

  function note(caller: string, entry: Entry): Promise<void> {
    accounts.get(caller)?.enter(entry);
    return ledger.append(caller, [entry], options.ttlMs);
  }

  async function currentAccount(caller: string): Promise<Account> {
    const account = accounts.memo(caller);
    const news = [];
    for await (const slots of ledger.read(caller, account.nextSlot)) news.unshift(slots);
    for (const { items, to } of news) {
      for (const entry of items.reverse()) account.enter(entry);
      account.nextSlot = to;
    }
    account.dropExpired();
    return account;
  }

  async function remove(caller: string, id: string): Promise<void> {
    await Promise.all([all.delete(caller, id), isLimited(caller) && note(caller, [id])]);
  }

  return {
    get: all.get,
    delete: remove,
    async set(caller, id, value) {
      if (!isLimited(caller)) return all.set(caller, id, value);
      const length = Math.max(JSON.stringify(value).length, LEAST_LENGTH);
      const account = await currentAccount(caller);
      while (account.length + length > QUOTA) {
        const oldest = options.isExpendable && account.oldestId;
        const refusal = `One caller may store ${QUOTA} characters as ${options.kind}, and yours are used up.`;
        if (!oldest) throw new StoreError("full", refusal);
        await remove(caller, oldest);
      }
      await note(caller, [id, length, Date.now() + options.ttlMs]);
      await all.set(caller, id, value).catch(async (error) => {
        await note(caller, [id]).catch(() => {});
        throw error;
      });
    },
  };
}

/** One caller's records, oldest first. To enter something twice changes nothing. */
class Account {
  length = 0;
  /** Where to go on reading the ledger. */
  nextSlot = 0;
  private readonly held = new Map<string, { length: number; expiresAt: number }>();

  get oldestId(): string | undefined {
    return this.held.keys().next().value;
  }

  enter([id, length = 0, expiresAt = 0]: Entry): void {
    this.length += length - (this.held.get(id)?.length ?? 0);
    if (length > 0) this.held.set(id, { length, expiresAt });
    else this.held.delete(id);
  }

  dropExpired(): void {
    for (const [id, { expiresAt }] of this.held) {
      if (expiresAt > Date.now()) return;
      this.enter([id]);
    }
  }
}
