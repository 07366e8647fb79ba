import { isObject } from "@toolshape/schema-ast/internal";

const BLANK = "***";

/** How the name of a setting that holds a secret ends. */
const SECRET_NAME = String.raw`(?:pass(?:word|wd)|pwd|secret|(?:api|access|account|private)[_-]?key|(?:\b|access_|auth_|refresh_)token)`;
const SECRET_KEY = new RegExp(`(?:${SECRET_NAME}|authorization)$`, "i");

/** Each has the text before a secret as its first group, and matches up to the secret's end. */
const CREDENTIALS = [
  // The password of a URL, which may itself hold a `/` or an `@`. A port and then a path is none.
  /(:\/\/[^\s:/@]{0,256}:)(?!\d{1,5}(?:[/?#\s"']|$))[^\s]{1,256}(?=@)/g,
  // A token that stands alone before the host.
  /(:\/\/)[\w.~%-]{20,512}(?=@)/g,
  // Oracle's `user/password@host`.
  /(\bjdbc:oracle:\w{1,16}:[^\s/@]{1,128}\/)[^\s@]{1,256}(?=@)/g,
  // A setting of a connection string, a query, JSON or a printed object.
  new RegExp(
    String.raw`(${SECRET_NAME}(?:=|["']?:\s{0,8}(?=["'])))(?:"(?:[^"\\]|\\.){0,4096}"|'[^']{0,4096}'|[^\s&;]+)`,
    "gi",
  ),
  // A header. A plain word after it is prose.
  /(\b(?:Bearer|[Aa]uthorization: (?:Basic|[Tt]oken)|[Aa][Pp][Ii]-[Kk]ey:|[Aa]uth-[Tt]oken:) )(?=[a-z]{0,64}[A-Z\d._~+/=-])[\w.~+/=-]{8,}/g,
];

/** A thrown message without the secrets that drivers and HTTP clients repeat in theirs. */
export function blankCredentials(message: string): string {
  return CREDENTIALS.reduce((text, pattern) => text.replace(pattern, `$1${BLANK}`), message);
}

/** The same for an error's data as JSON, where a key can also say that its text is a secret. */
export function blankCredentialsIn(json: unknown): unknown {
  if (typeof json === "string") return blankCredentials(json);
  if (Array.isArray(json)) return json.map(blankCredentialsIn);
  if (!isObject(json)) return json;
  const entries = Object.entries(json).map(([key, member]) => {
    const isSecret = typeof member === "string" && SECRET_KEY.test(key);
    return [blankCredentials(key), isSecret ? BLANK : blankCredentialsIn(member)];
  });
  return Object.fromEntries(entries);
}
