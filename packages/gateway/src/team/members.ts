// A session or a personal key lasts much longer than a token. So it counts only while the issuer renews its owner's
// latest sign-in to the console, and has the claims of that renewal.
import { DAY_MS } from "@toolshape/schema-ast/internal";
import { callerOf, type Records, records, type Store } from "@toolshape/store";
import { type Leases, leases } from "@toolshape/store/internal";
import { authOf, type Person } from "./issuer.ts";
import type { Grant, IssuerClient } from "./issuer-client.ts";

/** The issuer's word holds as long as its access token does, and no longer than this. */
const RECHECK_MS = 5 * 60_000;
export const MAX_KEY_DAYS = 90;
const ID = "latest";

interface Membership extends Grant {
  checkedAt: number;
  /** The token is kept and tried again, since the cause may pass, as a wrong client secret does. */
  isRefused?: boolean;
}

function isDue({ checkedAt, expiresAt, refreshToken, isRefused }: Membership): boolean {
  const isOld = refreshToken !== undefined && Date.now() > checkedAt + RECHECK_MS;
  return isOld || (!isRefused && Date.now() > expiresAt);
}

export class Members {
  private readonly memberships: Records<Membership>;
  /** A refresh token may work only once. */
  private readonly locks: Leases;
  private readonly client: IssuerClient;
  private readonly renewals = new Map<string, Promise<Membership>>();

  constructor(store: Store, client: IssuerClient) {
    // It outlasts every key that was made during its session.
    this.memberships = records(store, { kind: "auth-member", version: 1, ttlMs: (MAX_KEY_DAYS + 1) * DAY_MS });
    this.locks = leases(store, { kind: "member-lock", ttlMs: 10_000 });
    this.client = client;
  }

  admit(grant: Grant): Promise<void> {
    const caller = callerOf(authOf(grant.person));
    return this.locks.during(caller, ID, () => this.memberships.set(caller, ID, { ...grant, checkedAt: Date.now() }));
  }

  async isRenewable(person: Person): Promise<boolean> {
    return (await this.memberships.get(callerOf(authOf(person)), ID))?.refreshToken !== undefined;
  }

  /** Their present claims, or nothing if the issuer no longer vouches for them. @throws if it cannot be asked. */
  async current(person: Person): Promise<Person | undefined> {
    const caller = callerOf(authOf(person));
    const stored = await this.memberships.get(caller, ID);
    // Their key or session was stored before there were these records. Their next sign-in makes one.
    if (!stored) return person;
    const membership = isDue(stored) ? await this.renewal(caller, stored) : stored;
    return membership.isRefused ? undefined : membership.person;
  }

  private renewal(caller: string, seen: Membership): Promise<Membership> {
    const renewal =
      this.renewals.get(caller) ??
      this.locks.during(caller, ID, () => this.renew(caller, seen)).finally(() => this.renewals.delete(caller));
    this.renewals.set(caller, renewal);
    return renewal;
  }

  private async renew(caller: string, seen: Membership): Promise<Membership> {
    const stored = (await this.memberships.get(caller, ID)) ?? seen;
    if (!isDue(stored)) return stored;
    const grant = await this.client.renew(stored);
    const isRefused = grant?.person.sub !== stored.person.sub;
    const membership = { ...stored, ...(!isRefused && grant), isRefused, checkedAt: Date.now() };
    await this.memberships.set(caller, ID, membership);
    return membership;
  }
}
