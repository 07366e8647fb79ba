// Clients spell the same setting in many ways. A restriction in any of them must hold, wherever the entry came from.
import { isObject } from "@toolshape/schema-ast/internal";
import { type Entry, EntryError } from "./server-config.ts";

const INCLUDED_TOOLS = /^((enabled?|included?|allow(ed)?)tools|tools?(allowlist|whitelist))$/;
const EXCLUDED_TOOLS =
  /^((disabled?|excluded?|deny|denied|blocked|disallowed)tools|tools?(denylist|blocklist|blacklist))$/;
const TYPES = new Map<unknown, string | undefined>([
  ["local", "stdio"],
  ["remote", undefined],
  ["streamable_http", "http"],
]);
const OAUTH_KEYS = new Map([
  ["clientid", "clientId"],
  ["clientsecret", "clientSecret"],
  ["scope", "scopes"],
  ["scopes", "scopes"],
  ["granttype", "grant"],
  ["callbackport", "callbackPort"],
  ["redirectport", "callbackPort"],
  ["clientmetadataurl", "clientMetadataUrl"],
  ["redirecturi", "redirectUri"],
  ["redirecturl", "redirectUri"],
  ["callbackurl", "redirectUri"],
  ["resource", "resource"],
]);

const fold = (key: string): string => key.toLowerCase().replace(/[_-]/g, "");

export function withCommonSpellings(entry: Entry): Entry {
  const { httpUrl, serverUrl, url, type, transport, transportType, ...rest } = withOAuth(withToolLists(entry));
  const kind = type ?? transport ?? transportType;
  return { ...rest, url: httpUrl ?? url ?? serverUrl, type: TYPES.has(kind) ? TYPES.get(kind) : kind };
}

/** A tool must be in every list that includes tools, and in none that excludes them. */
function withToolLists(entry: Entry): Entry {
  const keys = Object.keys(entry);
  // Copilot's `tools` includes tools.
  const including = keys.filter((key) => key === "tools" || INCLUDED_TOOLS.test(fold(key)));
  const excluding = keys.filter((key) => EXCLUDED_TOOLS.test(fold(key)));
  const listsUnder = (listKeys: string[]): string[][] =>
    listKeys.filter((key) => entry[key] != null).map((key) => toolNames(key, entry[key]));
  const others = Object.entries(entry).filter(([key]) => !including.includes(key) && !excluding.includes(key));
  const excluded = listsUnder(excluding);
  const limiting = listsUnder(including).filter((names) => !names.includes("*"));
  return {
    ...Object.fromEntries(others),
    enabledTools: limiting[0]?.filter((name) => limiting.every((names) => names.includes(name))),
    disabledTools: excluded.length > 0 ? excluded.flat() : undefined,
  };
}

function toolNames(key: string, value: unknown): string[] {
  if (value === "*") return [value];
  const isList = Array.isArray(value) && value.every((name) => ["string", "number"].includes(typeof name));
  if (!isList) throw new EntryError(`"${key}" must be a list of strings`);
  // Gemini lets a name carry its arguments in parentheses, and does not look at them.
  return value.map((name) =>
    String(name)
      .replace(/\(.*\)$/s, "")
      .trim(),
  );
}

/** Cursor has `auth`, Codex has `scopes`, and Copilot has keys such as `oauthClientId`. */
function withOAuth(entry: Entry): Entry {
  const settings: [key: string, value: unknown][] = [];
  const others: typeof settings = [];
  for (const [key, value] of Object.entries(entry)) {
    const suffix = /^oauth(.+)/.exec(fold(key))?.[1] ?? "";
    if ((key === "oauth" || key === "auth") && isObject(value)) settings.push(...Object.entries(value));
    else if (key === "scopes" || OAUTH_KEYS.has(suffix)) settings.push([suffix || key, value]);
    else if (!isOAuthSwitch(key, value)) others.push([key, value]);
  }
  const oauth = settings
    .filter(([, value]) => value != null)
    // Gemini sends its `audiences` as one parameter.
    .map(([key, value]) =>
      key === "audiences"
        ? ["authorizationParams", { audience: [value].flat().join(" ") }]
        : [OAUTH_KEYS.get(fold(key)) ?? key, value],
    );
  return { ...(oauth.length > 0 && { oauth: Object.fromEntries(oauth) }), ...Object.fromEntries(others) };
}

/** It tells a client whether to look for OAuth. Here the server's answer decides that. */
function isOAuthSwitch(key: string, value: unknown): boolean {
  if (key === "oauth") return value == null || typeof value === "boolean";
  return (key === "auth" && value === "oauth") || (key === "authProviderType" && value === "dynamic_discovery");
}
