// For clients that cannot sign in. A key is a secret and its owner's name as a caller, so one read checks it.
import { randomBytes } from "node:crypto";
import type { PersonalKey } from "@toolshape/console/internal";
import { DAY_MS, rememberSecrets } from "@toolshape/schema-ast/internal";
import { callerOf, newId, type Records, records, type Store } from "@toolshape/store";
import { hashOf, type Leases, leases } from "@toolshape/store/internal";
import { authOf, InvalidCredential, type Person } from "./issuer.ts";
import { MAX_KEY_DAYS, type Members } from "./members.ts";

export const KEY_PREFIX = "tsk_";
const KEY = new RegExp(`^${KEY_PREFIX}[\\da-f]{64}_([\\w-]{43})$`);
const MAX_KEYS = 20;
const MAX_NAME_LENGTH = 100;
const ID = "all";
const NOT_RENEWABLE =
  "A key needs a refresh token, with which the gateway asks whether you are still a user. The issuer gave none. " +
  "Have the console's client allowed refresh tokens there, and sign in again.";

interface KeyRing {
  person: Person;
  keys: (PersonalKey & { hash: string })[];
}

const isLive = ({ expiresAt }: PersonalKey): boolean => Date.parse(expiresAt) > Date.now();

export class PersonalKeys {
  private readonly rings: Records<KeyRing>;
  private readonly locks: Leases;
  private readonly members: Members;

  constructor(store: Store, members: Members) {
    this.members = members;
    this.rings = records(store, { kind: "auth-keys", version: 1, ttlMs: MAX_KEY_DAYS * DAY_MS });
    this.locks = leases(store, { kind: "personal-keys-lock", ttlMs: 10_000 });
  }

  /** @throws InvalidCredential */
  async verify(key: string): Promise<Person> {
    const owner = KEY.exec(key)?.[1];
    const ring = owner ? await this.rings.get(owner, ID) : undefined;
    const hash = hashOf(key);
    if (!ring?.keys.some((known) => known.hash === hash && isLive(known))) {
      throw new InvalidCredential("The personal key is unknown, revoked or expired. Make another in the console.");
    }
    rememberSecrets({ personal_key: key });
    const person = await this.members.current(ring.person);
    if (person) return person;
    throw new InvalidCredential(
      "The issuer no longer confirms the key's owner. Sign in to the console, and it works again.",
    );
  }

  async list(person: Person): Promise<PersonalKey[]> {
    const ring = await this.rings.get(callerOf(authOf(person)), ID);
    return (ring?.keys ?? []).filter(isLive).map(({ hash: _, ...key }) => key);
  }

  /** Gives the key, of which only a hash is kept. */
  async make(person: Person, name: string, days: number): Promise<string> {
    if (!name.trim() || name.length > MAX_NAME_LENGTH)
      throw new Error(`Give the key a name of 1 to ${MAX_NAME_LENGTH} characters.`);
    if (!(days > 0 && days <= MAX_KEY_DAYS)) throw new Error(`A key lasts for 1 to ${MAX_KEY_DAYS} days.`);
    if (!(await this.members.isRenewable(person))) throw new Error(NOT_RENEWABLE);
    const key = `${KEY_PREFIX}${randomBytes(32).toString("hex")}_${callerOf(authOf(person))}`;
    const expiresAt = new Date(Date.now() + days * DAY_MS).toISOString();
    await this.change(person, (ring = { person, keys: [] }) => {
      if (ring.keys.length >= MAX_KEYS) throw new Error(`You have ${MAX_KEYS} keys. Revoke one first.`);
      return { ...ring, keys: [...ring.keys, { id: newId(), name: name.trim(), expiresAt, hash: hashOf(key) }] };
    });
    return key;
  }

  revoke(person: Person, id: string): Promise<void> {
    return this.change(person, (ring) => ring && { ...ring, keys: ring.keys.filter((key) => key.id !== id) });
  }

  /** One at a time, or making a key in one tab could bring back the one that another has revoked. */
  private change(person: Person, changed: (ring?: KeyRing) => KeyRing | undefined): Promise<void> {
    const caller = callerOf(authOf(person));
    return this.locks.during(caller, ID, async () => {
      const stored = await this.rings.get(caller, ID);
      const ring = changed(stored && { ...stored, keys: stored.keys.filter(isLive) });
      if (ring) await this.rings.set(caller, ID, ring);
    });
  }
}
