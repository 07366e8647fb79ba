import { isDeepStrictEqual } from "node:util";
import type { ToolAuth, ToolContext } from "@toolshape/schema-ast";
import { waitAtMost, withRawIntegers } from "@toolshape/schema-ast/internal";
import { callerOf } from "@toolshape/store";
import { LRUCache } from "lru-cache";
import type { Upstream } from "../options.ts";

/** Clients list everything when they connect, and give up after about ten seconds. */
const PATIENCE_MS = { first: 9000, withEarlierList: 2000, inBackground: 60_000 };
const MAX_CHARACTERS = 16 * 2 ** 20;

export type ListKind = "resources" | "prompts";

/** The upstream servers' resources and prompts. A server that is busy or fails stands in with what it listed last. */
export class UpstreamLists {
  private readonly latest = new LRUCache<string, { list: unknown }>({ maxSize: MAX_CHARACTERS });
  private readonly closed = new AbortController();
  private readonly upstream: Upstream | undefined;
  private readonly announce: Record<ListKind, () => void>;

  constructor(upstream: Upstream | undefined, onChange: (kind: ListKind) => void) {
    this.upstream = upstream;
    this.announce = { resources: () => onChange("resources"), prompts: () => onChange("prompts") };
    this.watch();
  }

  /** Passes on the changes that the present servers announce. */
  watch(): void {
    for (const server of this.upstream?.servers ?? []) {
      server.resources?.onChange?.(this.announce.resources, this.closed.signal);
      server.prompts?.onChange?.(this.announce.prompts, this.closed.signal);
    }
  }

  /** Asks all servers at once. One that has never answered is left out, until it does. */
  async gather<Owner extends { namespace?: string }, List>(
    kind: ListKind,
    auth: ToolAuth | undefined,
    owners: readonly Owner[],
    ask: (owner: Owner, context: ToolContext) => Promise<List>,
  ): Promise<{ owner: Owner; result: List }[]> {
    this.watch();
    const answers = owners.map(async (owner) => {
      const key = JSON.stringify([kind, callerOf(auth), owner.namespace]);
      const list = await this.read(key, kind, (signal) => ask(owner, { auth, signal }));
      return list === undefined ? [] : [{ owner, result: list as List }];
    });
    return (await Promise.all(answers)).flat();
  }

  close(): void {
    this.closed.abort();
  }

  private async read(key: string, kind: ListKind, ask: (signal: AbortSignal) => Promise<unknown>): Promise<unknown> {
    const earlier = this.latest.get(key);
    const asking = ask(AbortSignal.timeout(PATIENCE_MS.inBackground)).then((sent) =>
      this.remember(key, withRawIntegers(sent, String)),
    );
    const patience = earlier ? PATIENCE_MS.withEarlierList : PATIENCE_MS.first;
    const list = await waitAtMost(patience, asking).catch(() => undefined);
    if (list !== undefined) return list;
    // So that a server which hangs holds up only the first listing.
    if (!earlier) this.remember(key, undefined);
    asking.then((late) => isDeepStrictEqual(late, earlier?.list) || this.announce[kind]()).catch(() => {});
    return earlier?.list;
  }

  private remember(key: string, list: unknown): unknown {
    this.latest.set(key, { list }, { size: key.length + (JSON.stringify(list)?.length ?? 0) });
    return list;
  }
}
