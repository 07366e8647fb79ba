import { resolve } from "node:path";
import * as z from "zod";
import {
  type Entry,
  EntryError,
  type McpServerConfig,
  type OpenApiConfig,
  type RemoteServerConfig,
} from "./server-config.ts";

// Node refuses to start a process with one, in a message that quotes the value.
const withoutNul = z.string("must be a string").refine((value) => !value.includes("\0"), "holds a NUL character");
// People write ports and switches without quotes.
const text = z
  .union([z.string(), z.number(), z.bigint(), z.boolean()], "must be a string")
  .transform(String)
  .pipe(withoutNul);
const texts = z.array(text, "must be a list of strings").optional();
const textsByName = z.record(z.string(), text.nullish(), "must be an object of strings").transform(withoutNulls);
const milliseconds = z.coerce.number("must be a number").positive("must be above zero").optional();
const address = z.url({ protocol: /^https?$/, error: "must be an http:// or https:// address" });
export const headerValues: z.ZodType<Record<string, string>> = textsByName
  .refine(areValidHeaders, "holds a character that HTTP does not allow")
  // It comes with a text that is copied from a web page, and looks like the space after "Bearer".
  .refine((values) => !Object.values(values).join().includes("\u00a0"), "holds a no-break space");
const headers = headerValues.optional();
const headersHelper = z.union(
  [
    withoutNul.min(1),
    z.strictObject({ command: withoutNul.min(1), cwd: withoutNul.optional(), env: textsByName.optional() }),
  ],
  "must be a command line",
);
// A rule with a key that is passed over would hold for other calls than it was written for.
const toolRule = z.strictObject(
  {
    tools: text,
    prefix: text.optional(),
    action: z.enum(
      ["allow", "deny", "ask", "ask-writes", "ask-risky"],
      'must be "allow", "deny", "ask", "ask-writes" or "ask-risky"',
    ),
  },
  'must be an object of "tools" and "action"',
);

const oauth = z
  .object(
    {
      clientId: text.optional(),
      clientSecret: text.optional(),
      scopes: z.preprocess((scopes) => (typeof scopes === "string" ? (scopes.match(/\S+/g) ?? []) : scopes), texts),
      callbackPort: z.coerce
        .number("must be a port")
        .int("must be a port")
        .min(1, "must be a port")
        .max(65_535, "must be a port")
        .optional(),
      redirectUri: address.optional(),
      resource: z.union([z.literal(false), withoutNul.min(1)], "must be false or an address").optional(),
      authorizationParams: textsByName.optional(),
      clientMetadataUrl: address.optional(),
      issuer: address.optional(),
      privateKey: text.optional(),
      grant: z
        .enum(["authorization_code", "client_credentials"], 'must be "authorization_code" or "client_credentials"')
        .optional(),
    },
    "must be an object",
  )
  .refine(
    ({ grant, clientId, clientSecret, privateKey }) =>
      grant !== "client_credentials" || Boolean(clientId && (clientSecret || privateKey)),
    'needs a "clientId", and a "clientSecret" or a "privateKey", for the grant "client_credentials"',
  );

const restrictions = {
  enabledTools: texts,
  disabledTools: texts,
  readOnlyTools: texts,
  toolRules: z.array(toolRule, "must be a list of rules").optional(),
};

const common = {
  ...restrictions,
  alsoRestrictedBy: z.array(z.strictObject(restrictions), "must be a list of restrictions").optional(),
  concurrency: z
    .preprocess(
      unquoted,
      z.union([z.int().positive(), z.literal(Number.POSITIVE_INFINITY)], "must be a whole number above zero"),
    )
    .optional(),
  startupTimeout: milliseconds,
  callTimeout: milliseconds,
};

const accounts = {
  accounts: z.literal("per-user", 'must be "per-user"').optional(),
  keyHeader: withoutNul.regex(/^[\w-]+$/, "must be the name of a header").optional(),
};

const stdioServer = z.object({
  accounts: z.never("is for remote servers only: a program on this machine has one account for all").optional(),
  type: z.literal("stdio", 'must be "stdio" for a server with a "command"').optional(),
  command: withoutNul.trim().min(1, "is empty"),
  args: texts,
  env: textsByName.optional(),
  cwd: withoutNul.optional(),
  ...common,
});

const remoteServer = z.object({
  type: z.enum(["http", "streamable-http", "streamableHttp", "sse"], 'must be "http" or "sse"').optional(),
  url: address,
  headers,
  headersHelper: headersHelper.optional(),
  oauth: oauth.optional(),
  ...accounts,
  ...common,
});

const openApi = z.object({
  openapi: withoutNul.trim().min(1, "is empty"),
  baseUrl: address.optional(),
  headers,
  toolNames: z.enum(["path", "operationId"], 'must be "path" or "operationId"').optional(),
  ...accounts,
  ...common,
});

/** A document's path starts at `folder`. */
export function toOpenApiConfig(entry: Entry, folder: string): OpenApiConfig {
  const config = checked<OpenApiConfig>(openApi, withoutNulls(entry));
  checkAccounts(config);
  return /^https?:/i.test(config.openapi) ? config : { ...config, openapi: resolve(folder, config.openapi) };
}

/** Checks an entry, and leaves out the keys that only its own client knows. */
export function toServerConfig(entry: Entry): McpServerConfig {
  const fields = withoutNulls<unknown>(entry);
  if ("openapi" in fields) throw new EntryError("it is an API, whose tools come from @toolshape/openapi-adapter");
  if (!("command" in fields || "url" in fields)) throw new EntryError('it needs a "command" or a "url"');
  const isRemote = "url" in fields && !("command" in fields && (fields.type ?? "stdio") === "stdio");
  const config = checked<McpServerConfig>(isRemote ? remoteServer : stdioServer, fields);
  if ("url" in config) checkAccounts(config);
  return config;
}

/** A credential of the operator's would be sent in place of a user's own. */
function checkAccounts(config: RemoteServerConfig | OpenApiConfig): void {
  const { accounts, keyHeader, headers, url, headersHelper, oauth }: Partial<RemoteServerConfig> = config;
  if (keyHeader && !accounts) throw new EntryError('"keyHeader" goes with "accounts": "per-user"');
  if (!accounts) return;
  const shared = [
    ["authorization", keyHeader].find((name) => name && new Headers(headers).has(name)) && '"headers"',
    url && new URL(url).username && '"url"',
    headersHelper && '"headersHelper"',
    oauth?.grant === "client_credentials" && '"oauth.grant"',
  ].find(Boolean);
  if (shared) throw new EntryError(`"accounts" is "per-user", but ${shared} gives one account for all`);
}

/** @throws an EntryError that names each wrong key. */
export function checked<Fields>(schema: z.ZodType<Fields>, entry: unknown): Fields {
  const { success, data, error } = schema.safeParse(entry);
  if (success) return data;
  throw new EntryError(error.issues.map(({ path, message }) => `"${z.core.toDotPath(path)}" ${message}`).join("; "));
}

/** People put numbers in quotes. */
export function unquoted(value: unknown): unknown {
  return typeof value === "string" && Number(value) > 0 ? Number(value) : value;
}

function withoutNulls<T>(values: Record<string, T | null | undefined>): Record<string, T> {
  return Object.fromEntries(Object.entries(values).filter((entry): entry is [string, T] => entry[1] != null));
}

function areValidHeaders(headers: Record<string, string>): boolean {
  try {
    new Headers(headers);
    return true;
  } catch {
    return false;
  }
}
