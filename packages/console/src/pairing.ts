// A link with a code pairs one browser, once. That browser gets a key, which it keeps for its origin alone: a cookie
// would also go to every other port of this host. The store has only hashes.
import { DAY_MS } from "@toolshape/schema-ast/internal";
import { newId, type Records, records, type Store, StoreError } from "@toolshape/store";
import { EVERYONE, hashOf } from "@toolshape/store/internal";

const CODE_MS = 15 * 60_000;
const KEY_MS = 30 * DAY_MS;

export class Pairing {
  private readonly codes: Records<true>;
  /** The hash of a browser's secret, under that of the code that it used. */
  private readonly browsers: Records<string>;
  /** A store cannot list those records. So they are kept under an era's name, and a new era ends them all. */
  private readonly eras: Records<string>;

  constructor(store: Store) {
    this.codes = records(store, { kind: "auth-console-code", version: 1, ttlMs: CODE_MS });
    this.browsers = records(store, { kind: "auth-console-browser", version: 1, ttlMs: KEY_MS });
    this.eras = records(store, { kind: "console-era", version: 1 });
  }

  async newCode(): Promise<string> {
    const code = newId();
    await this.codes.set(await this.era(), hashOf(code), true);
    return code;
  }

  /** The browser's key, unless the code is unknown, old or used. */
  async redeem(code: string): Promise<string | undefined> {
    const id = hashOf(code);
    const [era, secret] = [await this.era(), newId()];
    const isFirst =
      (await this.codes.get(era, id).catch(asUnpaired)) && (await this.browsers.add(era, id, hashOf(secret)));
    return isFirst ? `${id}.${secret}` : undefined;
  }

  async isPaired(request: Request): Promise<boolean> {
    const [, id, secret] = /^([0-9a-f]{64})\.([0-9a-f]{32})$/.exec(request.headers.get("toolshape-key") ?? "") ?? [];
    if (!id || !secret) return false;
    return (await this.browsers.get(await this.era(), id).catch(asUnpaired)) === hashOf(secret);
  }

  /** Every browser's, and the links that have not been used. */
  endAll(): Promise<void> {
    return this.eras.set(EVERYONE, "current", newId());
  }

  private async era(): Promise<string> {
    return (await this.eras.get(EVERYONE, "current").catch(asUnpaired)) ?? EVERYONE;
  }
}

/** A store that gets a key does not take over its pairings, so those browsers pair again. */
function asUnpaired(error: unknown): undefined {
  if (!(error instanceof StoreError && error.code === "unreadable")) throw error;
}
