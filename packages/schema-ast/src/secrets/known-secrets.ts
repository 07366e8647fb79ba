import { type Place, type Secret, secretsIn } from "./rule.ts";

/** A shorter value cannot be told from the text around it. `hashOf` reads as many characters. */
const MIN_LENGTH = 4;
/** A secret that was cut counts from this many characters on. */
const MIN_CUT_LENGTH = 12;
const CUT = /$|\[?…|\.\.\./y;
/** Tokens are renewed without end, so those of one name that were used longest ago are forgotten. */
const MAX_PER_NAME = 5000;
/** A secret that is not ambiguous has seven characters or more, so it is enough to look at every fourth place. */
const STRIDE = 4;
const HASHES = 2 ** 20;

/** Finds any number of secrets in one pass over a text. */
class KnownSecrets {
  private readonly byName = new Map<string, Map<string, Secret>>();
  /** Every spelling of every secret, in order. */
  private readonly spellings: { text: string; secret: Secret }[] = [];
  /** By their hash, how often four characters stand at one of the first `STRIDE` places of a spelling. */
  private readonly starts = new Uint32Array(HASHES);

  get isEmpty(): boolean {
    return this.spellings.length === 0;
  }

  get allSpellings(): string[] {
    return this.spellings.map(({ text }) => text);
  }

  add(secret: Secret): void {
    const { name, value } = secret;
    if (value.length < MIN_LENGTH) return;
    const latest = this.byName.get(name) ?? new Map<string, Secret>();
    const known = latest.get(value);
    latest.delete(value);
    this.byName.set(name, latest.set(value, known ?? secret));
    if (known) return;
    for (const text of spellingsOf(secret)) {
      // After its equals, so that the latest name is the one that is found.
      this.spellings.splice(this.countUpTo(text), 0, { text, secret });
      this.count(text, 1);
    }
    const [oldest] = latest.values();
    if (!oldest || latest.size <= MAX_PER_NAME) return;
    latest.delete(oldest.value);
    for (const text of spellingsOf(oldest)) {
      let index = this.countUpTo(text) - 1;
      while (this.spellings[index]?.secret !== oldest) index--;
      this.spellings.splice(index, 1);
      this.count(text, -1);
    }
  }

  /** Ambiguous secrets count only `inFailure`. With a name, only the secrets of that name count. */
  find(text: string, inFailure: boolean, name?: string): Place[] | undefined {
    const { starts } = this;
    const stride = inFailure ? 1 : STRIDE;
    let found: Place[] | undefined;
    let at = 0;
    for (let probe = stride - 1; probe <= text.length - MIN_LENGTH; probe += stride) {
      if (starts[hashOf(text, probe)] === 0) continue;
      for (at = Math.max(at, probe - stride + 1); at <= probe; at++) {
        const match = starts[hashOf(text, at)] && this.longestAt(text, at, inFailure, name);
        if (!match) continue;
        found ??= [];
        found.push(match);
        at = match[1] - 1;
      }
    }
    return found;
  }

  private count(text: string, change: number): void {
    for (let at = 0; at < STRIDE && at <= text.length - MIN_LENGTH; at++)
      (this.starts[hashOf(text, at)] as number) += change;
  }

  private longestAt(text: string, at: number, inFailure: boolean, name?: string): Place | undefined {
    let rest = text.slice(at);
    // Of sorted texts, the neighbours of `rest` have the longest start in common with it.
    for (let index = this.countUpTo(rest); index >= 0 && rest.length >= MIN_LENGTH; ) {
      const isAfter = (this.spellings[index]?.text ?? "\uffff") > rest;
      const { text: spelling = "", secret } = this.spellings[index--] ?? {};
      let length = 0;
      while (length < spelling.length && spelling[length] === rest[length]) length++;
      CUT.lastIndex = at + length;
      const isThere = length === spelling.length || (length >= MIN_CUT_LENGTH && CUT.test(text));
      const counts = isThere && secret && (name ?? secret.name) === secret.name;
      if (counts && (!secret.isAmbiguous || (inFailure && isWhole(text, at, length))))
        return [at, at + length, secret.name];
      if (isAfter || length === spelling.length) continue;
      rest = rest.slice(0, length);
      index = this.countUpTo(rest) - 1;
    }
    return undefined;
  }

  private countUpTo(text: string): number {
    let [low, high] = [0, this.spellings.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.spellings[middle]?.text as string) <= text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

// One for the process, since any tool may repeat any other's secret. Two installed copies of this package share it.
const KEY = Symbol.for("toolshape.KnownSecrets.1");
const shared = globalThis as { [KEY]?: KnownSecrets; process?: { env?: Settings } };

type Settings = Record<string, string | undefined>;

export function knownSecrets(): KnownSecrets {
  if (shared[KEY]) return shared[KEY];
  const known = new KnownSecrets();
  shared[KEY] = known;
  // Where there is an environment, it holds the keys of in-process tools, and many hashes and ids that are none.
  for (const [name, value = ""] of Object.entries(shared.process?.env ?? {})) {
    for (const secret of secretsIn(name, value)) if (!secret.isAmbiguous) known.add(secret);
  }
  return known;
}

/** From now on, whatever is secret among these settings is masked. Gives those values. */
export function rememberSecrets(settings: Settings | Iterable<readonly [name: string, value: string]>): string[] {
  const pairs = Symbol.iterator in settings ? [...settings] : Object.entries(settings);
  const secrets = pairs.flatMap(([name, value = ""]) => secretsIn(name, value));
  for (const secret of secrets) knownSecrets().add(secret);
  return secrets.map(({ value }) => value).filter(Boolean);
}

function hashOf(text: string, at: number): number {
  const firstTwo = (text.charCodeAt(at) << 15) ^ (text.charCodeAt(at + 1) << 10);
  return (firstTwo ^ (text.charCodeAt(at + 2) << 5) ^ text.charCodeAt(at + 3)) & (HASHES - 1);
}

function isWhole(text: string, at: number, length: number): boolean {
  return !/(?<!\\)[\w-]$/.test(text.slice(Math.max(at - 2, 0), at)) && !/[\w-]/.test(text.charAt(at + length));
}

/** As it is; in an address; in JSON as JavaScript, Python and PHP write it, and as JSON within JSON; and in base64. */
export function spellingsOf({ value, isAmbiguous }: Secret): Set<string> {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const json = inJson(value);
  const ascii = json.replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const inForm = String(new URLSearchParams({ "": value })).slice(1);
  const bytes = Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(byte)).join("");
  // After 0, 1 or 2 other bytes, without the characters that depend on its neighbours.
  const base64 = (isAmbiguous ? [] : [0, 1, 2]).map((before) =>
    btoa(" ".repeat(before) + bytes).slice(Math.ceil((before * 4) / 3), Math.floor(((before + bytes.length) * 4) / 3)),
  );
  const inUrl = encodeURIComponent(value.toWellFormed());
  const escaped = [json, ascii, ascii.replaceAll("/", "\\/"), inJson(json)];
  // A journal, a record and a kept value quote a tool's text once more.
  return new Set([value, inUrl, inForm, ...escaped, ...escaped.map(inJson), ...base64]);
}
