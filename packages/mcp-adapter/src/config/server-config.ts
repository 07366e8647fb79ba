import * as z from "zod";

interface CommonConfig {
  disabled?: boolean;
  /** Only these tools are offered. */
  enabledTools?: string[];
  disabledTools?: string[];
  /** In milliseconds. It overrides the option of the same name. */
  startupTimeout?: number;
  /** In milliseconds. It overrides the option of the same name. */
  callTimeout?: number;
}

export interface StdioServerConfig extends CommonConfig {
  type?: "stdio";
  command: string;
  args?: string[];
  /** Added to the few variables that every server inherits, such as PATH and HOME. */
  env?: Record<string, string>;
  cwd?: string;
}

export interface RemoteServerConfig extends CommonConfig {
  /** Without `"sse"`, Streamable HTTP is tried first. */
  type?: "http" | "streamable-http" | "streamableHttp" | "sse";
  url: string;
  headers?: Record<string, string>;
}

export type McpServerConfig = StdioServerConfig | RemoteServerConfig;

/** What is wrong with one server's entry. Its message never quotes a value, which may be a secret. */
export class EntryError extends Error {
  readonly code: string;

  constructor(problem: string, code = "invalid_server_config") {
    super(problem);
    this.code = code;
  }
}

// Node refuses to start a process with one, in a message that quotes the value.
const withoutNul = z.string("must be a string").refine((value) => !value.includes("\0"), "holds a NUL character");
// People write ports and switches without quotes.
const text = z.union([z.string(), z.number(), z.boolean()], "must be a string").transform(String).pipe(withoutNul);
const texts = z.array(text, "must be a list of strings").optional();
const textsByName = z.record(z.string(), text.nullish(), "must be an object of strings").transform(withoutNulls);
const milliseconds = z.number("must be a number").positive("must be above zero").optional();

const common = {
  enabledTools: texts,
  disabledTools: texts,
  startupTimeout: milliseconds,
  callTimeout: milliseconds,
};

const stdioServer = z.object({
  type: z.literal("stdio", 'must be "stdio" for a server with a "command"').optional(),
  command: withoutNul.trim().min(1, "is empty"),
  args: texts,
  env: textsByName.optional(),
  cwd: withoutNul.optional(),
  ...common,
});

const remoteServer = z.object({
  type: z.enum(["http", "streamable-http", "streamableHttp", "sse"], 'must be "http" or "sse"').optional(),
  url: z.url({ protocol: /^https?$/, error: "must be an http:// or https:// address" }),
  headers: textsByName.refine(areValidHeaders, "holds a character that HTTP does not allow").optional(),
  ...common,
});

/** Checks an entry, and leaves out the keys that only its own client knows. */
export function toServerConfig(entry: Record<string, unknown>): McpServerConfig {
  const fields = withoutNulls<unknown>({ ...entry, url: entry.url ?? entry.serverUrl ?? entry.httpUrl });
  if (!("command" in fields || "url" in fields)) throw new EntryError('it needs a "command" or a "url"');
  const isRemote = "url" in fields && !("command" in fields && (fields.type ?? "stdio") === "stdio");
  return checked<McpServerConfig>(isRemote ? remoteServer : stdioServer, fields);
}

/** @throws an EntryError that names each wrong key. */
export function checked<Fields>(schema: z.ZodType<Fields>, entry: unknown): Fields {
  const { success, data, error } = schema.safeParse(entry);
  if (success) return data;
  throw new EntryError(error.issues.map(({ path, message }) => `"${z.core.toDotPath(path)}" ${message}`).join("; "));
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
