import type { Restrictions } from "@toolshape/policy";

/** An entry as it was written. */
export type Entry = Record<string, unknown>;

/** Tells of something in an entry that does not keep its server out. `problem` goes on from the server's name. */
export type Warn = (code: string, problem: string, hint?: string) => void;

export interface CommonConfig extends Restrictions {
  disabled?: boolean;
  /** The most calls that the server is sent at once. */
  concurrency?: number;
  /** In milliseconds. It overrides the option of the same name. */
  startupTimeout?: number;
  /** In milliseconds. It overrides the option of the same name. */
  callTimeout?: number;
}

interface AccountsConfig {
  /** Each caller is served with their own OAuth grant or key, and never with the operator's. */
  accounts?: "per-user";
  /** The header that carries a user's key. By default it goes as `Authorization: Bearer`. */
  keyHeader?: string;
}

export interface StdioServerConfig extends CommonConfig {
  type?: "stdio";
  command: string;
  args?: string[];
  /** Added to the few variables that every server inherits, such as PATH and HOME. */
  env?: Record<string, string>;
  cwd?: string;
}

export interface RemoteServerConfig extends CommonConfig, AccountsConfig {
  /** Without `"sse"`, Streamable HTTP is tried first. */
  type?: "http" | "streamable-http" | "streamableHttp" | "sse";
  url: string;
  headers?: Record<string, string>;
  headersHelper?: HeadersHelper;
  oauth?: OAuthConfig;
}

/** A shell command that prints headers as a JSON object. They win over `headers`. */
export type HeadersHelper = string | { command: string; cwd?: string; env?: Record<string, string> };

/** Without it, a server that asks for a sign-in gets a client that registers itself. */
export interface OAuthConfig {
  clientId?: string;
  clientSecret?: string;
  scopes?: string[];
  /** `"client_credentials"` is for machines: it needs no browser. */
  grant?: "authorization_code" | "client_credentials";
  /** The loopback port that the browser returns to, for a client whose address is registered. */
  callbackPort?: number;
  /** The whole address that the browser returns to, for a client that has another one registered. */
  redirectUri?: string;
  /** What tokens are asked for, in place of the server's address. `false` sends no `resource`. */
  resource?: string | false;
  /** Added to the address of the sign-in page. An empty value removes a parameter. */
  authorizationParams?: Record<string, string>;
  /** The address of the client's metadata document, which then serves as its id. */
  clientMetadataUrl?: string;
  /** The only authorization server that may be given the client's secret. */
  issuer?: string;
  /** In PEM. It signs the client in, in place of a secret. */
  privateKey?: string;
}

/** An entry that names an API's document instead of an MCP server. */
export interface OpenApiConfig extends CommonConfig, AccountsConfig {
  /** A file or an address. */
  openapi: string;
  baseUrl?: string;
  headers?: Record<string, string>;
  toolNames?: "path" | "operationId";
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
