// What is a secret. wiki/security.md says the same in words.
import { percentDecoded } from "../percent-decoded.ts";

export interface Secret {
  name: string;
  value: string;
  /** It could as well be a word or an id in a result, so only errors lose it. */
  isAmbiguous: boolean;
}

/** Where a secret stands in a text. */
export type Place = [start: number, end: number, name: string];

// Names, as lower-case words with one blank between them.
const CREDENTIAL = /(pass(word|wd|phrase)|[a-z ]pwd|secret|token|(api|access|account|private) ?key|authorization)\b/;
/** Only for settings, and as the last word unless the value looks generated. In an error, `key` is often a record's. */
const SETTING = /\b(keys?|pat|pass|auth|bearer|cookies?|credentials?|session|sig(nature)?)\b/;
const PUBLIC_KEY = /\b(public|publishable|anon|project|partition|sort|idempotency|page|next|continuation) ?(key|token)/;
/** A switch such as `--no-auth`, or a name whose last word says what else its value is, such as `TOKEN_URL`. */
const OTHER_THING =
  /^(no|use|skip)\b|\b(id|name|user(name)?|email|url|uri|host|domain|endpoint|file|path|dir|type|mode|method|scopes?|header|prefix|table|policy|ttl|version|region|tenant|project|org|organization|account|workspace)$/;

// Values.
const PLACEHOLDER =
  /^(true|false|none|null|password|postgres|secret|token|bearer|basic|oauth2?|required|invalid|missing|expired)$/i;
/** A complaint about a field, a path, a flag, a variable, or an address or JSON, whose parts are judged alone. */
const OTHER_VALUE =
  /^(too|is|must|can't|cannot) |^(~|\.\.?|\/[A-Z]?[a-z]+)\/|^[A-Z]:\\|^--\w|^\$\{|^\w+:\/\/|^\{.*\}$/s;
const WORD = /^(.{0,6}|[A-Z]?[a-z]{0,11}|\d{0,11})$/;
const GENERATED = /^(?=.*\d)(?=.*[A-Za-z\d]{12})[\w+=-]{16,}$/;
const PRIVATE_KEY_OR_JWT = /^-----BEGIN [A-Z ]*PRIVATE KEY|^eyJ[\w-]+\.[\w-]+\.[\w-]+$/;
const SCHEME = /^(Bearer|Basic|Token) +/i;
/** Read by hand, since the addresses of databases are often no valid URLs. A password may hold `/` and `@`. */
const LOGIN =
  /(?<=:\/\/[^\s:/@]{0,256}:)(?!\d{1,5}(?:[/?#\s"']|$))[^\s"]{1,256}(?=@)|(?<=:\/\/)[\w.~%-]{20,512}(?=@)|(?<=jdbc:oracle:\w{1,16}:[^\s/@]{1,128}\/)[^\s@]{1,256}(?=@)/g;
const ADDRESS = /\w{0,32}:\/\/[^\s"'/?;]*([^\s"'?;]*)/g;
/** A name before its value, as in JSON, a header, a query, a connection string or a command line. */
const LABEL = /(?<![\w-])([\w-]{1,64})(?:\\?["']? ?[:=] ?|(?<=(?<![\w-])--[\w-]+) (?!-))/g;
const VALUE = /(\\"|["'])((?:\\.|[^\\]){0,4096}?)\1|(?:Bearer |Basic |[Tt]oken )?[^\s"',;&]{1,4096}/y;
const BEARER = /(?<=\bBearer )(?![a-z_]+(?:\.?(?![\w.~+/=-])|="))[\w.~+/=-]{8,}/g;

/** The secrets in a setting, such as a variable, a header, an argument or an address. */
export function secretsIn(name: string, setting: string): Secret[] {
  const words = wordsOf(name);
  const hasSecretName =
    CREDENTIAL.test(words) || SETTING.test(GENERATED.test(setting) ? words : words.replace(/.* /, ""));
  const isSecret =
    (hasSecretName || PRIVATE_KEY_OR_JWT.test(setting)) && !isPublic(words) && !OTHER_VALUE.test(setting);
  const secrets = isSecret ? partsOf(setting).flatMap((part) => named(name, part)) : [];
  if (!isSecret && !isPublic(words)) secrets.push(...generated(name, setting));
  for (const [login] of setting.matchAll(LOGIN))
    secrets.push(...[login, percentDecoded(login)].flatMap((value) => named(`${name}.password`, value)));
  const rest = setting.replace(ADDRESS, (_, path: string) => {
    secrets.push(...path.split("/").flatMap((segment) => generated(name, segment)));
    return " ";
  });
  for (const { label, value: written, start } of labelledIn(rest, () => true)) {
    const value = written.replace(/\\(["\\/])/g, "$1");
    const inner = isSecret && /cookie/.test(words) && value.length >= 8 ? name : label;
    const found = [...new Set([value, percentDecoded(value)])].flatMap((spelling) => secretsIn(inner, spelling));
    // A web address's query may hold a key under any name. Its value may be a common word, so the pair is masked.
    const isInQuery = /[?&]/.test(rest.charAt(start - label.length - 2)) && /^\?|https?:/.test(setting);
    if (found.length === 0 && value && isInQuery && !isPublic(wordsOf(label)))
      found.push({ name: label, value: `${label}=${written}`, isAmbiguous: true });
    secrets.push(...found);
  }
  return secrets;
}

/** Where an error shows a credential that no setting has told of, as drivers and HTTP clients do. */
export function* credentialsIn(text: string): Generator<Place> {
  if (text.includes("@"))
    for (const { 0: login, index } of text.matchAll(LOGIN)) yield [index, index + login.length, "password"];
  for (const { 0: token, index } of text.matchAll(BEARER)) yield [index, index + token.length, "token"];
  for (const { label, value, start } of labelledIn(text, namesCredential)) {
    // A plain word after a colon or a blank is prose.
    const isProse =
      !/["'=]/.test(text.charAt(start - 1)) && /^\W*([A-Z]?[a-z]*|\d*)\W*$/.test(value.replace(SCHEME, ""));
    if (!isProse && isCredential(label, value))
      yield [start + (SCHEME.exec(value)?.[0].length ?? 0), start + value.length, label];
  }
}

/** Whether a field of an error holds a credential. */
export function isCredential(name: string, value: string): boolean {
  return namesCredential(name) && /\w/.test(value) && !PLACEHOLDER.test(value) && !OTHER_VALUE.test(value);
}

function namesCredential(name: string): boolean {
  const words = /pa|pwd|secret|token|key|auth/i.test(name) ? wordsOf(name) : "";
  return (CREDENTIAL.test(words) || /^pwd$| pat$/.test(words)) && !isPublic(words);
}

function* labelledIn(
  text: string,
  isWanted: (label: string) => boolean,
): Generator<{ label: string; value: string; start: number }> {
  let end = 0;
  for (const { 0: written, 1: label = "", index } of text.matchAll(LABEL)) {
    if (index < end || !isWanted(label)) continue;
    VALUE.lastIndex = index + written.length;
    const [whole = "", quote = "", value = whole] = VALUE.exec(text) ?? [];
    end = index + written.length + whole.length;
    yield { label, value, start: index + written.length + quote.length };
  }
}

/** What may be repeated of a secret alone: the word after a scheme, the password of `Basic`, a line of a private key. */
function partsOf(setting: string): string[] {
  const value = setting.replace(SCHEME, "").trim();
  const isBasic = /^Basic (?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/i.test(setting);
  const [, user = "", password = ""] = /^([^:]*):(.*)/s.exec(isBasic ? atob(value) : "") ?? [];
  const lines = value.split(/\r?\n/).filter((line) => !line.startsWith("-----"));
  return [value, password || user, /^[\w-]+ (\S{8,})$/.exec(value)?.[1] ?? "", ...lines];
}

function named(name: string, value: string): Secret[] {
  return PLACEHOLDER.test(value) ? [] : [{ name, value, isAmbiguous: WORD.test(value) }];
}

/** Ids are generated too, but seldom in both letter cases. */
function generated(name: string, value: string): Secret[] {
  return GENERATED.test(value) ? [{ name, value, isAmbiguous: !/[a-z]/.test(value) || !/[A-Z]/.test(value) }] : [];
}

function isPublic(words: string): boolean {
  return PUBLIC_KEY.test(words) || OTHER_THING.test(words);
}

function wordsOf(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();
}
