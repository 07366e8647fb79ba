import { isAbsolute } from "node:path";
import { unescape as unescapeUri } from "node:querystring";
import { stringifyJson } from "@toolshape/schema-ast";
import { parseJson } from "@toolshape/schema-ast/internal";
import type { McpServerConfig, RemoteServerConfig, StdioServerConfig } from "./server-config.ts";

const SECRET_NAME = /key|token|secret|pass|pwd|auth|credential|header|cookie|bearer|^-H$/i;
const WORKING_FOLDER = /^(OLD)?PWD$/;
/** A long word with a digit in it, as generated keys are. */
const TOKEN_LIKE = /^(?=.*\d)[\w+=-]{16,}$/;
const ADDRESS = /:\/\/[^\s"']+/g;
const ADDRESS_PASSWORD = /:\/\/[^/:]*:([^/]+)@/;
const SWITCH = /^(true|false)$/i;
/** A name and its value, as in JSON, a header, a connection string or a command line. */
const LABELLED =
  /(?<![\w-])([\w-]+)(?:["']?\s*[:=]\s*|\s+)(?=(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|((?:Bearer |Basic )?[^\s"',;&]+)))/g;
/** Shorter values, such as `1` and `true`, would blank out ordinary words. */
const MIN_LENGTH = 5;

/** Blanks out whatever in a configuration may be a secret, since servers echo their settings when they fail. */
export function redactSecrets(text: string, config: McpServerConfig): string {
  const secrets = "command" in config ? stdioSecrets(config) : remoteSecrets(config);
  const proxies = Object.entries(process.env).flatMap(([name, value = ""]) =>
    /_proxy$/i.test(name) ? secretsWithin(value) : [],
  );
  return blankOut(text, [...secrets, ...proxies]);
}

/**
 * A tool's own error, without the values that are plainly secret. The model must mend its call by that error, so
 * ordinary settings, such as a project's name, stay readable.
 */
export function withoutNamedSecrets<Value>(value: Value, config: McpServerConfig): Value {
  const settings = Object.entries(("command" in config ? config.env : config.headers) ?? {});
  const secrets = settings.flatMap(([name, setting]) =>
    hasSecretName(name) && !SWITCH.test(setting) ? wholeSecret(setting) : (ADDRESS_PASSWORD.exec(setting)?.[1] ?? []),
  );
  if (secrets.length === 0 || value === undefined) return value;
  const blanked = (_: string, member: unknown): unknown =>
    typeof member === "string" ? blankOut(member, secrets) : member;
  return parseJson(stringifyJson(value), blanked) as Value;
}

function blankOut(text: string, secrets: string[]): string {
  return [...new Set(secrets)]
    .filter((secret) => secret.length >= MIN_LENGTH)
    .flatMap(printedForms)
    .sort((a, b) => b.length - a.length)
    .reduce((redacted, secret) => redacted.replaceAll(secret, "***"), text);
}

function hasSecretName(name: string): boolean {
  return SECRET_NAME.test(name) && !WORKING_FOLDER.test(name);
}

function stdioSecrets({ env = {}, args = [] }: StdioServerConfig): string[] {
  const variables = Object.entries(env).filter(([name, value]) => !isAbsolute(value) || hasSecretName(name));
  const inArgs = args.flatMap((arg, index) => {
    const [, name = args[index - 1]?.match(/^-[\w-]+$/)?.[0] ?? "", value = arg] = /^([\w-]+)=(.*)/s.exec(arg) ?? [];
    return SECRET_NAME.test(name) || TOKEN_LIKE.test(value) ? wholeSecret(value) : secretsWithin(arg);
  });
  return [...variables.flatMap(([, value]) => wholeSecret(value)), ...inArgs];
}

function remoteSecrets({ url, headers = {}, oauth }: RemoteServerConfig): string[] {
  const values = [...Object.values(headers), oauth?.clientSecret ?? "", oauth?.privateKey ?? ""];
  return [...values.flatMap(wholeSecret), ...addressSecrets(url)];
}

/** A secret, and the parts of it that a server may print alone: a line, a header's value, the word after `Bearer`. */
function wholeSecret(value: string): string[] {
  const headerValue = /^[\w-]+:(?!\/\/)\s*(.*)/s.exec(value)?.[1] ?? "";
  return [value, ...value.split(/\r?\n/), headerValue, value.split(" ").at(-1) ?? "", ...secretsWithin(value)];
}

/** The secrets inside a text that is none as a whole. */
function secretsWithin(text: string): string[] {
  const labelled = [...text.matchAll(LABELLED)].flatMap(([, name = "", quoted, singleQuoted, plain = ""]) => {
    const value = quoted?.replace(/\\(["\\/])/g, "$1") ?? singleQuoted ?? plain;
    const headerValue = value.replace(/^[\w-]+:\s*/, "");
    return SECRET_NAME.test(name) || TOKEN_LIKE.test(value) ? [value, headerValue, value.split(" ").at(-1) ?? ""] : [];
  });
  return [...labelled, ...(text.match(ADDRESS) ?? []).flatMap(addressSecrets)];
}

/** Read by hand, since the addresses of databases are often no valid URLs. */
function addressSecrets(address: string): string[] {
  const [, credentials = "", path = "", query = ""] = /:\/\/(?:([^/]*)@)?[^/?]*([^?]*)\??(.*)/s.exec(address) ?? [];
  const password = credentials.slice(credentials.indexOf(":") + 1);
  const basic = Buffer.from(unescapeUri(credentials)).toString("base64");
  const pathTokens = path.split("/").filter((segment) => TOKEN_LIKE.test(segment));
  const values = query.split("&").map((pair) => pair.slice(pair.indexOf("=") + 1));
  return [password, basic, ...pathTokens, ...values].flatMap((secret) => [secret, unescapeUri(secret)]);
}

/** As it is, in an address, and in JSON: as JavaScript and as Python write it, and as JSON within JSON. */
function printedForms(secret: string): string[] {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const json = inJson(secret);
  const asciiJson = json.replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const inForm = new URLSearchParams({ "": secret }).toString().slice(1);
  return [secret, inForm, encodeURIComponent(secret.toWellFormed()), json, asciiJson, inJson(json)];
}
