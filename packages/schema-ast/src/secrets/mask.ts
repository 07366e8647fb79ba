import { MAX_DEPTH, toJsonValue } from "../call/json-value.ts";
import { messageOf } from "../call/message-of.ts";
import { ToolError } from "../tool-error.ts";
import { knownSecrets, spellingsOf } from "./known-secrets.ts";
import { credentialsIn, isCredential, type Place, secretsIn } from "./rule.ts";

type Replace = (name: string, spelling: string) => string;

const MARK = "masked-secret";
const MIN_OWN_LENGTH = 8;
/** Also as it stands in an address. */
const MASK = /masked-secret(?::|%3A)([\w.-]+)/i;

/**
 * For whatever leaves for a model, a log or the history: a text or JSON without the secrets that this process knows.
 * A value that holds none is given back as it is. `name` limits this to the secrets of that name.
 */
export function maskSecrets<Value>(value: Value, name?: string): Value {
  return replaceSecrets(value, maskOf, name);
}

/** The same, with other words than a mask. `spelling` is the secret as it stands there, or its start if it was cut. */
export function replaceSecrets<Value>(value: Value, replace: Replace, name?: string): Value {
  const known = knownSecrets();
  if (known.isEmpty) return value;
  return mapTexts(value, (text) => withMasks(text, known.find(text, false, name), replace));
}

/** The same for the words or the data of a failure, which also lose whatever is written like a credential. */
export function maskFailure<Value>(value: Value): Value {
  return mapTexts(value, (text, key) => {
    const masked = withMasks(text, knownSecrets().find(text, true));
    if (key && isCredential(key, masked) && !masked.includes(MARK)) return maskOf(key);
    const places = [...credentialsIn(masked)].filter(
      ([start, end]) => !masked.slice(Math.max(start - MARK.length - 1, 0), end).includes(MARK),
    );
    return withMasks(
      masked,
      places.sort(([a], [b]) => a - b),
    );
  });
}

/** What was thrown, or a copy if it holds a secret. The copy has no cause and no stack that would repeat it. */
export function maskError(thrown: unknown): unknown {
  const message = maskFailure(messageOf(thrown));
  const isClean = message === messageOf(thrown);
  if (ToolError.isInstance(thrown)) {
    const data = maskedData(thrown.data);
    return isClean && data === thrown.data ? thrown : new ToolError(message, { effect: thrown.effect, data });
  }
  if (isClean) return thrown;
  return thrown instanceof Error ? Object.assign(new Error(message), { name: thrown.name }) : message;
}

/** Masks the secrets of one setting that the process is not told of, since only some callers' values are to lose them. */
export function maskerFor(name: string, setting: string): <Value>(value: Value) => Value {
  const spellings = secretsIn(name, setting)
    .flatMap((secret) => [...spellingsOf(secret)])
    .filter((text) => text.length >= MIN_OWN_LENGTH)
    .sort((a, b) => b.length - a.length);
  const maskText = (text: string): string =>
    spellings.reduce((rest, each) => rest.replaceAll(each, maskOf(name)), text);
  return (value) => mapTexts(value, maskText);
}

/** Why a call with these arguments must not be sent, if they hold a mask. */
export function maskRefusal(args: unknown): string | undefined {
  let name: string | undefined;
  mapTexts(args, (text) => {
    if (text.includes(MARK)) name ??= MASK.exec(text)?.[1];
    return text;
  });
  return (
    name &&
    `The arguments hold the mask of the secret ${name}, which would be written in its place. Leave that part as it is, or pass the value from tool to tool in one script, where it is not masked.`
  );
}

function maskOf(name: string): string {
  return `[${MARK}:${name.replace(/^-+/, "").replace(/[^\w.-]+/g, "_")}]`;
}

function withMasks(text: string, places: Place[] | undefined, replace: Replace = maskOf): string {
  if (!places?.length) return text;
  let masked = "";
  let done = 0;
  for (const [start, end, name] of places) {
    if (start >= done) masked += text.slice(done, start) + replace(name, text.slice(start, end));
    done = Math.max(done, end);
  }
  return masked + text.slice(done);
}

/** Data that JSON cannot hold, such as a cycle, cannot be searched and is dropped. */
function maskedData(data: unknown): unknown {
  try {
    const json = toJsonValue(data);
    const masked = maskFailure(json);
    return masked === json ? data : masked;
  } catch {
    return undefined;
  }
}

/** Changes the texts and keys of arrays and plain objects. It copies only what changes, and that once. */
function mapTexts<Value>(root: Value, change: (text: string, key?: string) => string): Value {
  const ancestors: object[] = [];
  let copies: Map<object, object> | undefined;

  function map(value: unknown, key?: string): unknown {
    if (typeof value === "string") return change(value, key);
    if (typeof value !== "object" || value === null) return value;
    if (ancestors.length > MAX_DEPTH || ancestors.includes(value)) return value;
    ancestors.push(value);
    const copy =
      copies?.get(value) ?? (Array.isArray(value) ? mapItems(value) : mapMembers(value as Record<string, unknown>));
    ancestors.pop();
    if (!copy) return value;
    copies = (copies ?? new Map()).set(value, copy);
    return copy;
  }

  function mapItems(items: unknown[]): object | undefined {
    let copy: unknown[] | undefined;
    for (let index = 0; index < items.length; index++) {
      const item = map(items[index]);
      if (Object.is(item, items[index])) continue;
      copy ??= [...items];
      copy[index] = item;
    }
    return copy;
  }

  function mapMembers(object: Record<string, unknown>): object | undefined {
    if ((Object.getPrototypeOf(object) ?? Object.prototype) !== Object.prototype) return undefined;
    let entries: [string, unknown][] | undefined;
    let index = 0;
    for (const key in object) {
      // A mask would make the base64 of a content block invalid.
      const isMedia = (key === "data" && "mimeType" in object) || (key === "blob" && "uri" in object);
      const member = object[key];
      const [name, mapped] = [change(key), isMedia && isBase64(member) ? member : map(member, key)];
      if (name !== key || !Object.is(mapped, member)) entries ??= Object.entries(object);
      if (entries) entries[index] = [name, mapped];
      index++;
    }
    return entries && Object.fromEntries(entries);
  }

  return map(root) as Value;
}

function isBase64(value: unknown): boolean {
  return typeof value === "string" && value.length % 4 === 0 && !/[^A-Za-z\d+/=]/.test(value.slice(0, 1000));
}
